<objeto area="556,140,88,70" parar="600,395">
  <nome><en>Ship</en><pt>Navio</pt><ru>Корабль</ru></nome>
  <observar>
    <fala>
      <en>You can smell that kind before you see it. Mother came in one. She doesn't talk about it.</en>
      <pt>Desse tipo a gente sente o cheiro antes de ver. Mainha veio num assim. Ela não fala disso.</pt>
      <ru>Такие сначала чуешь, а потом видишь. На таком привезли маму. Она об этом не говорит.</ru>
    </fala>
  </observar>
  <falar>
    <fala>
      <en>Too far. And I don't know their languages.</en>
      <pt>Longe demais. E eu não sei as línguas deles.</pt>
      <ru>Слишком далеко. Да и языков их я не знаю.</ru>
    </fala>
  </falar>
</objeto>
