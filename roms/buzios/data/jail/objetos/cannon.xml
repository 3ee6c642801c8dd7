<objeto area="384,378,190,102" parar="610,480">
  <nome><en>Cannon</en><pt>Canhão</pt><ru>Пушка</ru></nome>
  <observar>
    <fala>
      <en>There is a nest in it. The best use it has ever had.</en>
      <pt>Tem um ninho lá dentro. Nunca serviu para coisa melhor.</pt>
      <ru>В ней гнездо. Никогда ещё от неё не было столько пользы.</ru>
    </fala>
  </observar>
  <pegar><fala><en>Not in this bag.</en><pt>Nesta bolsa não cabe.</pt><ru>В эту сумку не влезет.</ru></fala></pegar>
  <falar><fala>
    <en>Hello-o-o! Something inside says "cheep".</en>
    <pt>Ô de casa! Lá de dentro respondem "piu".</pt>
    <ru>Эге-гей! Изнутри отвечают: «Чирик».</ru>
  </fala></falar>
</objeto>
