<objeto segmento="matches" x="1010" y="372" profundidade="474" escala="85" parar="920,475">
  <nome>Fósforos</nome>
  <condicoes><nao><tem item="matches"/><tem item="lit-candle"/></nao><nao><variavel nome="lamp-lit"/></nao></condicoes>
  <observar><fala>Uma caixa de fósforos, bem sequinha.</fala></observar>
  <pegar>
    <adicionar_inventario item="matches"/>
    <fala>Peguei.</fala>
  </pegar>
</objeto>
