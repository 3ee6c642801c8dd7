<personagem segmento="joao.0 joao.1" passo="70" retrato="face.joao" x="435" y="420" parar="550,425">
  <nome><en>João de Deus</en><pt>João de Deus</pt><ru>Жуан де Деус</ru></nome>
  <condicoes><variavel nome="step" valor="meeting"/></condicoes>
  <observar>
    <fala>
      <en>He has put on his best waistcoat for the revolution.</en>
      <pt>Vestiu o melhor colete para a revolução.</pt>
      <ru>Ради революции он надел свой лучший жилет.</ru>
    </fala>
  </observar>
  <falar>
    <fala>
      <en>Are you afraid, Master João?</en>
      <pt>O senhor está com medo, mestre João?</pt>
      <ru>Вам страшно, мастер Жуан?</ru>
    </fala>
    <fala quem="joao">
      <en>I have children. Of course I am. I am more afraid they will grow up bowing.</en>
      <pt>Tenho filhos. Claro que estou. Mas tenho mais medo de que cresçam de cabeça baixa.</pt>
      <ru>У меня дети. Конечно, страшно. Но ещё страшнее, что они вырастут, кланяясь.</ru>
    </fala>
  </falar>
  <combinar com="necklace">
    <fala quem="joao">
      <en>That is the colonel's cord. Good.</en>
      <pt>Esse cordão é o do coronel. Bem feito.</pt>
      <ru>Да это шнур полковника. Так ему и надо.</ru>
    </fala>
  </combinar>
</personagem>
