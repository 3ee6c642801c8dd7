<personagem segmento="joao.0 joao.1" passo="70" retrato="face.joao" x="480" y="420">
  <nome><en>João de Deus</en><pt>João de Deus</pt></nome>
  <condicoes><variavel nome="step" valor="meeting"/></condicoes>
  <observar>
    <fala><en>He has put on his best waistcoat for the revolution.</en><pt>Vestiu o melhor colete para a revolução.</pt></fala>
  </observar>
  <falar>
    <fala><en>Are you afraid, Master João?</en><pt>O senhor está com medo, mestre João?</pt></fala>
    <fala quem="joao">
      <en>I have children. Of course I am. I am more afraid they will grow up bowing.</en>
      <pt>Tenho filhos. Claro que estou. Mas tenho mais medo de que cresçam de cabeça baixa.</pt>
    </fala>
  </falar>
  <combinar com="necklace">
    <fala quem="joao"><en>That is the colonel's cord. Good.</en><pt>Esse cordão é o do coronel. Bem feito.</pt></fala>
  </combinar>
</personagem>
