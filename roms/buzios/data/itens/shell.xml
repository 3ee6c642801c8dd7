<item segmento="item.shell">
  <nome><en>Cowrie shell</en><pt>Búzio</pt><ru>Ракушка каури</ru></nome>
  <observar>
    <fala>
      <en>It looks like a mouth keeping a secret. There is a hole for a cord.</en>
      <pt>Parece uma boca guardando segredo. Tem um furo para passar cordão.</pt>
      <ru>Похожа на рот, который хранит тайну. В ней есть дырочка для шнурка.</ru>
    </fala>
  </observar>
  <falar><fala>
    <en>It says nothing. That is why they chose it.</en>
    <pt>Não diz nada. Por isso foi escolhido.</pt>
    <ru>Молчит. За это её и выбрали.</ru>
  </fala></falar>
  <combinar com="threaded">
    <fala>
      <en>Thread would snap. It needs a cord.</en>
      <pt>Linha arrebenta. Tem que ser cordão.</pt>
      <ru>Нитка порвётся. Нужен шнурок.</ru>
    </fala>
  </combinar>
  <combinar com="cord">
    <remover_inventario item="shell"/>
    <remover_inventario item="cord"/>
    <adicionar_inventario item="necklace"/>
    <som id="good"/>
    <fala>
      <en>So light. Why does my neck feel it so much?</en>
      <pt>Tão leve. Por que pesa tanto no pescoço?</pt>
      <ru>Такая лёгкая. Почему же так тянет шею?</ru>
    </fala>
  </combinar>
</item>
