<objeto area="550,44,80,80" parar="560,460">
  <nome><en>Moon</en><pt>Lua</pt><ru>Луна</ru></nome>
  <observar><fala>
    <en>Full, tonight of all nights.</en>
    <pt>Cheia, logo hoje.</pt>
    <ru>Полная. И надо же, именно сегодня.</ru>
  </fala></observar>
  <falar><fala>
    <en>Couldn't you find a cloud?</en>
    <pt>Não dava para arranjar uma nuvem?</pt>
    <ru>Неужели не нашлось тучки?</ru>
  </fala></falar>
  <pegar><fala>
    <en>Not even with Bento's hook.</en>
    <pt>Nem com o gancho de Bento.</pt>
    <ru>Тут и багор Бенту не поможет.</ru>
  </fala></pegar>
</objeto>
