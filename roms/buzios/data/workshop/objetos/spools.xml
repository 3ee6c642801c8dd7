<objeto area="722,98,54,96" parar="775,385">
  <nome><en>Spools of thread</en><pt>Carretéis de linha</pt><ru>Катушки ниток</ru></nome>
  <observar>
    <fala>
      <en>Thread of every colour, and all of it costs the same.</en>
      <pt>Linha de toda cor, e todas valem o mesmo.</pt>
      <ru>Нитки всех цветов, и цена у всех одна.</ru>
    </fala>
  </observar>
  <pegar>
    <condicoes><nao><tem item="thread"/><tem item="threaded"/></nao></condicoes>
    <adicionar_inventario item="thread"/>
    <fala>
      <en>White, to match the lining.</en>
      <pt>Branca, para combinar com o forro.</pt>
      <ru>Белую, под цвет подкладки.</ru>
    </fala>
  </pegar>
  <pegar><fala><en>I have thread enough.</en><pt>Já tenho linha que chegue.</pt><ru>Ниток мне хватает.</ru></fala></pegar>
  <combinar com="needle">
    <fala>
      <en>I should take some thread down first.</en>
      <pt>Primeiro tenho que pegar a linha.</pt>
      <ru>Сначала надо взять нитку.</ru>
    </fala>
  </combinar>
</objeto>
