<!-- A lâmpada faz parte do desenho. A chama é uma animação, que aparece em `x` e `y` quando é iniciada. -->
<objeto area="502,50,196,378" x="600" y="256" profundidade="426" escala="100" parar="470,436">
  <nome>Lâmpada</nome>
  <animacao nome="burning" segmento="flame.0 flame.1" passo="15"/>
  <observar>
    <condicoes><variavel nome="lamp-lit"/></condicoes>
    <fala>Brilha tanto que nem dá para olhar!</fala>
  </observar>
  <observar><fala>O pavio fica bem no fundo do vidro.</fala></observar>
  <!-- Uma tentativa errada é uma boa hora para dar uma pista. -->
  <combinar com="matches">
    <fala>O fósforo apaga antes de chegar lá. Preciso de uma vela.</fala>
  </combinar>
  <combinar com="candle">
    <fala>Primeiro tenho que acender a vela.</fala>
  </combinar>
  <combinar com="lit-candle">
    <remover_inventario item="lit-candle"/>
    <variavel nome="lamp-lit"/>
    <iniciar_animacao nome="burning"/>
    <som id="good"/>
    <narrar>Um facho de luz se estende sobre o mar.</narrar>
  </combinar>
</objeto>
