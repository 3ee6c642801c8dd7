<objeto segmento="hen.0 hen.1" passo="35" x="250" y="490" parar="330,490">
  <nome><en>Hen</en><pt>Galinha</pt><ru>Курица</ru></nome>
  <observar>
    <fala>
      <en>She goes where she likes, and nobody asks for her papers.</en>
      <pt>Vai aonde quer, e ninguém pede os papéis dela.</pt>
      <ru>Ходит где хочет, и никто не спрашивает у неё бумаг.</ru>
    </fala>
  </observar>
  <falar><fala><en>Cluck. She denies everything.</en><pt>Có. Ela nega tudo.</pt><ru>Ко-ко. Она всё отрицает.</ru></fala></falar>
  <animacao nome="fuss" segmento="hen.0 hen.1" passo="7"/>
  <pegar>
    <iniciar_animacao nome="fuss"/>
    <fala><en>She is faster than she looks.</en><pt>Ela corre mais do que parece.</pt><ru>Она проворнее, чем кажется.</ru></fala>
    <iniciar_animacao/>
  </pegar>
  <combinar com="sweet"><fala><en>Not you too.</en><pt>Até você?</pt><ru>И ты туда же!</ru></fala></combinar>
</objeto>
