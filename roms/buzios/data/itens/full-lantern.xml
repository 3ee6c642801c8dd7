<item segmento="item.lantern.filled">
  <nome><en>Lantern with oil</en><pt>Lanterna com azeite</pt></nome>
  <observar><fala><en>All it needs is a flame.</en><pt>Só falta o fogo.</pt></fala></observar>
</item>
