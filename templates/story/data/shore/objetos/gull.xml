<!-- The story does not need the gull. Players try everything, so give them answers. Two figures make it move. -->
<objeto segmento="gull.0 gull.1" passo="50" x="320" y="388" profundidade="460" parar="210,465">
  <nome><en>Gull</en><pt>Gaivota</pt></nome>
  <observar><fala><en>It thinks the boat is its own.</en><pt>Ela acha que o barco é dela.</pt></fala></observar>
  <falar><fala><en>There is no need to shout.</en><pt>Não precisa gritar.</pt></fala></falar>
  <pegar><fala><en>Not with that beak.</en><pt>Com esse bico, nem pensar.</pt></fala></pegar>
  <!-- With no `com`, this answers any item. -->
  <combinar><fala><en>It only wants fish.</en><pt>Ela só quer saber de peixe.</pt></fala></combinar>
</objeto>
