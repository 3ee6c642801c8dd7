<personagem segmento="manuel.0" retrato="face.manuel" x="430" y="425" espelhar="sim">
  <nome><en>Manuel Faustino</en><pt>Manuel Faustino</pt><ru>Мануэл Фаустину</ru></nome>
  <condicoes><ou><variavel nome="step" valor="search"/><variavel nome="step" valor="warn"/></ou></condicoes>
  <observar>
    <fala>
      <en>By moonlight he looks hardly older than me.</en>
      <pt>No luar, ele parece pouco mais velho que eu.</pt>
      <ru>При луне он кажется чуть старше меня.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="warn"/></condicoes>
    <iniciar_dialogo id="warning"/>
  </falar>
  <falar>
    <fala quem="manuel">
      <en>I believe you. Try the bushes, past the tree. Act lost.</en>
      <pt>Eu acredito. Veja o mato, depois da árvore. Finja que se perdeu.</pt>
      <ru>Я тебе верю. Проверь кусты за деревом. Притворись, что заблудилась.</ru>
    </fala>
  </falar>
</personagem>
