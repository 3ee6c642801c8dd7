<item segmento="item.needle">
  <nome><en>Needle</en><pt>Agulha</pt><ru>Иголка</ru></nome>
  <observar><fala>
    <en>One eye, and nothing in it yet.</en>
    <pt>Sem linha, só serve para furar o dedo.</pt>
    <ru>Ушко есть, а в нём пока пусто.</ru>
  </fala></observar>
  <combinar com="thread">
    <remover_inventario item="needle"/>
    <remover_inventario item="thread"/>
    <adicionar_inventario item="threaded"/>
    <fala>
      <en>Lick, squint, and through!</en>
      <pt>Molha a ponta, fecha um olho... passou!</pt>
      <ru>Послюнить, прищуриться — и готово!</ru>
    </fala>
  </combinar>
</item>
