<objeto area="550,44,80,80" parar="560,460">
  <nome><en>Moon</en><pt>Lua</pt></nome>
  <observar><fala><en>Full, tonight of all nights.</en><pt>Cheia, logo hoje.</pt></fala></observar>
  <falar><fala><en>Couldn't you find a cloud?</en><pt>Não dava para arranjar uma nuvem?</pt></fala></falar>
  <pegar><fala><en>Not even with Bento's hook.</en><pt>Nem com o gancho de Bento.</pt></fala></pegar>
</objeto>
