<objeto area="672,56,124,110" parar="690,385">
  <nome><en>Shelves</en><pt>Prateleiras</pt><ru>Полки</ru></nome>
  <observar>
    <fala>
      <en>Silver for other people's tables. The oil bottle is empty.</en>
      <pt>Prata para a mesa dos outros. A garrafa de azeite está vazia.</pt>
      <ru>Серебро для чужих столов. А бутыль из-под масла пуста.</ru>
    </fala>
  </observar>
  <pegar><fala>
    <en>Nothing there that will burn.</en>
    <pt>Nada aí serve para queimar.</pt>
    <ru>Гореть тут нечему.</ru>
  </fala></pegar>
</objeto>
