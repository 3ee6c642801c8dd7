<personagem segmento="joao.0" retrato="face.joao" x="610" y="400" espelhar="sim">
  <nome><en>João de Deus</en><pt>João de Deus</pt></nome>
  <condicoes><ou><variavel nome="step" valor="search"/><variavel nome="step" valor="warn"/></ou></condicoes>
  <observar>
    <fala>
      <en>There is mud on his best shoes, and he hasn't noticed.</en>
      <pt>Tem lama no sapato bom, e ele nem reparou.</pt>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="warn"/></condicoes>
    <iniciar_dialogo id="warning"/>
  </falar>
  <falar>
    <fala quem="joao">
      <en>I told you to stay. Keep that light low, and look, if you must.</en>
      <pt>Eu mandei você ficar. Abaixe essa luz e vá olhar, se faz questão.</pt>
    </fala>
  </falar>
</personagem>
