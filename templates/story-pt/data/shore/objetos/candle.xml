<!-- Um objeto com figura própria. `profundidade` o põe na frente do barco em que está apoiado. -->
<objeto segmento="candle" x="440" y="396" profundidade="460" escala="85" parar="545,465">
  <nome>Vela</nome>
  <!-- A vela some quando é pega, e não volta depois de usada. -->
  <condicoes><nao><tem item="candle"/><tem item="lit-candle"/></nao><nao><variavel nome="lamp-lit"/></nao></condicoes>
  <observar><fala>Deixaram uma vela em cima do barco.</fala></observar>
  <pegar>
    <adicionar_inventario item="candle"/>
    <fala>Isto pode ser útil.</fala>
  </pegar>
</objeto>
