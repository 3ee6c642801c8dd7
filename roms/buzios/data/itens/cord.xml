<item segmento="item.cord">
  <nome><en>Cord</en><pt>Cordão</pt><ru>Шнурок</ru></nome>
  <observar><fala>
    <en>Just long enough to go round my neck.</en>
    <pt>Dá certinho a volta no meu pescoço.</pt>
    <ru>Как раз хватит вокруг шеи.</ru>
  </fala></observar>
</item>
