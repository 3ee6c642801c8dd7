<!-- A história não precisa da gaivota, mas quem joga tenta de tudo. Duas figuras fazem com que ela se mexa. -->
<objeto segmento="gull.0 gull.1" passo="50" x="320" y="388" profundidade="460" parar="210,465">
  <nome>Gaivota</nome>
  <observar><fala>Ela acha que o barco é dela.</fala></observar>
  <falar><fala>Não precisa gritar.</fala></falar>
  <pegar><fala>Com esse bico, nem pensar.</fala></pegar>
  <!-- Sem `com`, isto responde a qualquer item. -->
  <combinar><fala>Ela só quer saber de peixe.</fala></combinar>
</objeto>
