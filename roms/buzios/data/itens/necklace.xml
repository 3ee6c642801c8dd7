<item segmento="item.necklace">
  <nome><en>Shell on a cord</en><pt>Búzio no cordão</pt><ru>Ракушка на шнурке</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>I wear it under my dress now.</en>
      <pt>Agora eu uso por baixo do vestido.</pt>
      <ru>Теперь я ношу её под платьем.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>To most people, a shell. To a few, a friend.</en>
      <pt>Para quase todo mundo, é um búzio. Para alguns, quer dizer amiga.</pt>
      <ru>Почти для всех это ракушка. А кое для кого — слово «друг».</ru>
    </fala>
  </observar>
</item>
