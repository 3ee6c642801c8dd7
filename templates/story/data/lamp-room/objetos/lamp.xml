<!-- The lamp is part of the drawing. Its flame is an animation, which stands at `x` and `y` once it is started. -->
<objeto area="502,50,196,378" x="600" y="256" profundidade="426" escala="100" parar="470,436">
  <nome><en>Lamp</en><pt>Lâmpada</pt></nome>
  <animacao nome="burning" segmento="flame.0 flame.1" passo="15"/>
  <observar>
    <condicoes><variavel nome="lamp-lit"/></condicoes>
    <fala><en>It is too bright to look at!</en><pt>Brilha tanto que nem dá para olhar!</pt></fala>
  </observar>
  <observar><fala><en>The wick is deep inside the glass.</en><pt>O pavio fica bem no fundo do vidro.</pt></fala></observar>
  <!-- A wrong try is a chance to give a clue. -->
  <combinar com="matches">
    <fala>
      <en>A match goes out before it gets there. I need a candle.</en>
      <pt>O fósforo apaga antes de chegar lá. Preciso de uma vela.</pt>
    </fala>
  </combinar>
  <combinar com="candle">
    <fala><en>I must light the candle first.</en><pt>Primeiro tenho que acender a vela.</pt></fala>
  </combinar>
  <combinar com="lit-candle">
    <remover_inventario item="lit-candle"/>
    <variavel nome="lamp-lit"/>
    <iniciar_animacao nome="burning"/>
    <som id="good"/>
    <narrar><en>A long beam of light swings out over the sea.</en><pt>Um facho de luz se estende sobre o mar.</pt></narrar>
  </combinar>
</objeto>
