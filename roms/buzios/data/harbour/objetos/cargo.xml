<objeto area="0,354,163,106" parar="200,460">
  <nome><en>Crates of sugar</en><pt>Caixas de açúcar</pt><ru>Ящики с сахаром</ru></nome>
  <observar>
    <fala>
      <en>Sugar for Lisbon. It may not be sold to any other country.</en>
      <pt>Açúcar para Lisboa. Não pode ser vendido a nenhum outro país.</pt>
      <ru>Сахар для Лиссабона. Продавать его в другие страны запрещено.</ru>
    </fala>
  </observar>
  <pegar>
    <fala>
      <en>It takes four men to lift one. None of them gets to taste it.</en>
      <pt>Precisa de quatro homens para levantar. Nenhum deles prova.</pt>
      <ru>Один ящик поднимают вчетвером. И никому из четверых не дадут попробовать.</ru>
    </fala>
  </pegar>
</objeto>
