<minigame arte="glass.svg">
  <nome><en>Whose handwriting?</en><pt>De quem é a letra?</pt><ru>Чей это почерк?</ru></nome>
  <resultado id="matched">
    <en>Skip: match the handwriting</en>
    <pt>Pular: reconhecer a letra</pt>
    <ru>Пропустить: узнать почерк</ru>
  </resultado>
  <resultado id="muddled">
    <en>Skip: muddle the papers</en>
    <pt>Pular: confundir os papéis</pt>
    <ru>Пропустить: перепутать бумаги</ru>
  </resultado>
  <texto id="start">
    <en>Which letter is written like the big one? Move the lens and press {A}, or click it.</en>
    <pt>Qual letra foi escrita como a grande? Mova a lupa e aperte {A}, ou clique nela.</pt>
    <ru>Какая буква написана так же, как большая? Наведи лупу и нажми {A} или щёлкни по букве.</ru>
  </texto>
  <texto id="good">
    <en>The same hand! Now find the twin of the next letter.</en>
    <pt>É da mesma mão! Agora ache o par da próxima letra.</pt>
    <ru>Та же рука! Теперь найди пару следующей букве.</ru>
  </texto>
  <texto id="wrong">
    <en>Not that one. A blot! Look at the loops and tails. Three blots spoil the work.</en>
    <pt>Não é essa. Um borrão! Olhe as voltas e as pontas. Três borrões estragam o trabalho.</pt>
    <ru>Не та. Клякса! Смотри на петельки и хвостики. Три кляксы испортят всю работу.</ru>
  </texto>
  <texto id="matched">
    <en>All four match. The same person wrote these letters.</en>
    <pt>As quatro combinam. A mesma pessoa escreveu essas letras.</pt>
    <ru>Все четыре совпали. Эти буквы писал один человек.</ru>
  </texto>
  <texto id="muddled">
    <en>Three blots! The papers are in a muddle, and you cannot tell the hands apart.</en>
    <pt>Três borrões! Os papéis se misturaram, e não dá para saber de quem é a letra.</pt>
    <ru>Три кляксы! Бумаги перепутались, и почерков уже не различить.</ru>
  </texto>
</minigame>
