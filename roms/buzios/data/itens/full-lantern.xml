<item segmento="item.lantern.filled">
  <nome><en>Lantern with oil</en><pt>Lanterna com azeite</pt><ru>Фонарь с маслом</ru></nome>
  <observar><fala><en>All it needs is a flame.</en><pt>Só falta o fogo.</pt><ru>Не хватает только огня.</ru></fala></observar>
</item>
