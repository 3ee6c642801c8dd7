<objeto segmento="flame.0 flame.1 flame.2" passo="12" x="890" y="278" escala="100" parar="970,390">
  <nome><en>Forge</en><pt>Forja</pt><ru>Горн</ru></nome>
  <observar><fala>
    <en>Hot enough to melt a crown.</en>
    <pt>Dá para derreter uma coroa.</pt>
    <ru>В таком жару и корона расплавится.</ru>
  </fala></observar>
  <pegar><fala><en>Not with my fingers.</en><pt>Com a mão, não.</pt><ru>Только не пальцами.</ru></fala></pegar>
  <combinar com="lantern">
    <fala>
      <en>A dry wick would just burn away. Oil first.</en>
      <pt>Pavio seco queima à toa. Primeiro o azeite.</pt>
      <ru>Сухой фитиль просто сгорит. Сначала масло.</ru>
    </fala>
  </combinar>
  <combinar com="oil"><fala>
    <en>In the lantern, not in the fire!</en>
    <pt>Na lanterna, não no fogo!</pt>
    <ru>В фонарь, а не в огонь!</ru>
  </fala></combinar>
  <combinar com="slip"><fala>
    <en>I have thought about it. No.</en>
    <pt>Já pensei nisso. Não.</pt>
    <ru>Я уже думала об этом. Нет.</ru>
  </fala></combinar>
  <combinar com="full-lantern">
    <remover_inventario item="full-lantern"/>
    <adicionar_inventario item="lit-lantern"/>
    <som id="good"/>
    <fala>
      <en>It's lit. Now the back door!</en>
      <pt>Acendeu. Agora, a porta dos fundos!</pt>
      <ru>Горит. Теперь к задней двери!</ru>
    </fala>
  </combinar>
</objeto>
