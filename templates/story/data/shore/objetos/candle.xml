<!-- An object with a figure of its own. `profundidade` puts it in front of the boat that it stands on. -->
<objeto segmento="candle" x="440" y="396" profundidade="460" escala="85" parar="545,465">
  <nome><en>Candle</en><pt>Vela</pt></nome>
  <!-- It is gone once it has been taken, and stays gone after it is used. -->
  <condicoes><nao><tem item="candle"/><tem item="lit-candle"/></nao><nao><variavel nome="lamp-lit"/></nao></condicoes>
  <observar><fala><en>Someone left a candle on the boat.</en><pt>Deixaram uma vela em cima do barco.</pt></fala></observar>
  <pegar>
    <adicionar_inventario item="candle"/>
    <fala><en>This may be useful.</en><pt>Isto pode ser útil.</pt></fala>
  </pegar>
</objeto>
