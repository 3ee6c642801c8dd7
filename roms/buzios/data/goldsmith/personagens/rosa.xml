<personagem segmento="rosa.0 rosa.1" passo="55" retrato="face.rosa" x="465" y="430" parar="580,440">
  <nome><en>Rosa</en><pt>Rosa</pt></nome>
  <condicoes><variavel nome="step" valor="lantern"/></condicoes>
  <observar>
    <fala>
      <en>She is out at night without leave. She knows what that can cost. She ran all the way.</en>
      <pt>Saiu de noite sem licença. Ela sabe o que isso pode custar. E veio correndo.</pt>
    </fala>
  </observar>
  <falar>
    <condicoes><nao><tem item="oil"/><tem item="full-lantern"/><tem item="lit-lantern"/></nao></condicoes>
    <iniciar_dialogo id="palm-oil"/>
  </falar>
  <falar>
    <fala quem="rosa"><en>I want to say no. Go, before I do.</en><pt>Minha vontade é dizer não. Vá, antes que eu diga.</pt></fala>
  </falar>
  <combinar com="lantern">
    <condicoes><nao><tem item="oil"/></nao></condicoes>
    <iniciar_dialogo id="palm-oil"/>
  </combinar>
  <dialogo id="palm-oil">
    <fala><en>Mother, I need oil for the lantern.</en><pt>Mainha, preciso de azeite para a lanterna.</pt></fala>
    <fala quem="rosa"><en>This was for tomorrow's cooking. Take it.</en><pt>Este era o dendê de amanhã. Tome.</pt></fala>
    <adicionar_inventario item="oil"/>
    <fala><en>They did put you in it, Mother. I asked.</en><pt>A senhora está na conta, mainha. Eu perguntei.</pt></fala>
    <fala quem="rosa"><en>Did they? Then run faster.</en><pt>Estou, é? Então corra mais depressa.</pt></fala>
  </dialogo>
</personagem>
