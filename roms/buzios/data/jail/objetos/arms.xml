<objeto area="920,138,80,82" parar="880,402">
  <nome><en>Royal arms</en><pt>Brasão real</pt><ru>Королевский герб</ru></nome>
  <observar>
    <fala>
      <en>The crown of Portugal. The head it belongs to has never been here.</en>
      <pt>A coroa de Portugal. A cabeça que usa nunca veio aqui.</pt>
      <ru>Корона Португалии. Голова, которая её носит, здесь ни разу не бывала.</ru>
    </fala>
  </observar>
</objeto>
