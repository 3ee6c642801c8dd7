<personagem segmento="joao.0" retrato="face.joao" x="590" y="400" espelhar="sim">
  <nome><en>João de Deus</en><pt>João de Deus</pt><ru>Жуан де Деус</ru></nome>
  <condicoes><ou><variavel nome="step" valor="search"/><variavel nome="step" valor="warn"/></ou></condicoes>
  <observar>
    <fala>
      <en>There is mud on his best shoes, and he hasn't noticed.</en>
      <pt>Tem lama no sapato bom, e ele nem reparou.</pt>
      <ru>Его лучшие башмаки в грязи, а он и не заметил.</ru>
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
      <ru>Я же велел тебе остаться. Опусти фонарь пониже и ищи, раз уж так надо.</ru>
    </fala>
  </falar>
</personagem>
