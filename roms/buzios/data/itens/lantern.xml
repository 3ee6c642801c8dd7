<item segmento="item.lantern">
  <nome><en>Empty lantern</en><pt>Lanterna vazia</pt><ru>Пустой фонарь</ru></nome>
  <observar><fala>
    <en>The wick is dry. It needs oil.</en>
    <pt>O pavio está seco. Falta azeite.</pt>
    <ru>Фитиль сухой. Нужно масло.</ru>
  </fala></observar>
  <combinar com="oil">
    <remover_inventario item="lantern"/>
    <remover_inventario item="oil"/>
    <adicionar_inventario item="full-lantern"/>
    <fala>
      <en>Not a drop spilt. Now, fire.</en>
      <pt>Nem uma gota no chão. Agora, fogo.</pt>
      <ru>Ни капли не пролила. Теперь огонь.</ru>
    </fala>
  </combinar>
</item>
