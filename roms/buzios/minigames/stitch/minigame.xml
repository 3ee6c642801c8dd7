<minigame arte="glass.svg">
  <nome><en>Mend the coat</en><pt>Conserte a farda</pt><ru>Зашей мундир</ru></nome>
  <resultado id="neat">
    <en>Skip: sew it neatly</en>
    <pt>Pular: costurar direitinho</pt>
    <ru>Пропустить: зашить ровно</ru>
  </resultado>
  <resultado id="crooked"><en>Skip: sew it crooked</en><pt>Pular: costurar torto</pt><ru>Пропустить: зашить криво</ru></resultado>
  <texto id="start">
    <en>Press {A} or click when the needle is over the ring. Ten stitches close the tear!</en>
    <pt>Aperte {A} ou clique quando a agulha estiver sobre o círculo. Dez pontos fecham o rasgo!</pt>
    <ru>Нажми {A} или щёлкни, когда иголка окажется над кружком. Десять стежков — и прорехи нет!</ru>
  </texto>
  <texto id="good">
    <en>A fine stitch! Now the next ring, a little faster.</en>
    <pt>Belo ponto! Agora o próximo círculo, um pouco mais rápido.</pt>
    <ru>Отличный стежок! Теперь следующий кружок, чуть быстрее.</ru>
  </texto>
  <texto id="knot">
    <en>A knot! Wait until the needle is over the ring. Three knots spoil the seam.</en>
    <pt>Deu nó! Espere a agulha chegar ao círculo. Três nós estragam a costura.</pt>
    <ru>Узелок! Дождись, пока иголка будет над кружком. Три узелка испортят шов.</ru>
  </texto>
  <texto id="neat">
    <en>Ten neat stitches. The coat is as good as new!</en>
    <pt>Dez pontos caprichados. A farda ficou como nova!</pt>
    <ru>Десять ровных стежков. Мундир как новенький!</ru>
  </texto>
  <texto id="crooked">
    <en>Three knots! The seam will be crooked, but it will hold.</en>
    <pt>Três nós! A costura vai ficar torta, mas vai aguentar.</pt>
    <ru>Три узелка! Шов выйдет кривой, но держать будет.</ru>
  </texto>
</minigame>
