<personagem segmento="rosa.0 rosa.1" passo="55" retrato="face.rosa" x="440" y="430" parar="550,440">
  <nome><en>Rosa</en><pt>Rosa</pt><ru>Роза</ru></nome>
  <condicoes><variavel nome="step" valor="lantern"/></condicoes>
  <observar>
    <fala>
      <en>She is out at night without leave. She knows what that can cost. She ran all the way.</en>
      <pt>Saiu de noite sem licença. Ela sabe o que isso pode custar. E veio correndo.</pt>
      <ru>Она ушла ночью без спросу. Знает, чего это может стоить. И всю дорогу бежала.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><nao><tem item="oil"/><tem item="full-lantern"/><tem item="lit-lantern"/></nao></condicoes>
    <iniciar_dialogo id="palm-oil"/>
  </falar>
  <falar>
    <fala quem="rosa">
      <en>I want to say no. Go, before I do.</en>
      <pt>Minha vontade é dizer não. Vá, antes que eu diga.</pt>
      <ru>Мне хочется сказать «нет». Иди, пока не сказала.</ru>
    </fala>
  </falar>
  <combinar com="lantern">
    <condicoes><nao><tem item="oil"/></nao></condicoes>
    <iniciar_dialogo id="palm-oil"/>
  </combinar>
  <dialogo id="palm-oil">
    <fala>
      <en>Mother, I need oil for the lantern.</en>
      <pt>Mainha, preciso de azeite para a lanterna.</pt>
      <ru>Мама, мне нужно масло для фонаря.</ru>
    </fala>
    <fala quem="rosa">
      <en>This was for tomorrow's cooking. Take it.</en>
      <pt>Este era o dendê de amanhã. Tome.</pt>
      <ru>На нём я собиралась завтра стряпать. Бери.</ru>
    </fala>
    <adicionar_inventario item="oil"/>
    <fala>
      <en>They did put you in it, Mother. I asked.</en>
      <pt>A senhora está na conta, mainha. Eu perguntei.</pt>
      <ru>Тебя тоже посчитали, мама. Я спросила.</ru>
    </fala>
    <fala quem="rosa">
      <en>Did they? Then run faster.</en>
      <pt>Estou, é? Então corra mais depressa.</pt>
      <ru>Вот как? Тогда беги быстрее.</ru>
    </fala>
  </dialogo>
</personagem>
