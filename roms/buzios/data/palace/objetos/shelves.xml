<objeto area="862,58,198,150" parar="990,385">
  <nome><en>Shelves of papers</en><pt>Estante de papéis</pt><ru>Полки с бумагами</ru></nome>
  <observar>
    <fala>
      <en>So this is where they keep what people ask for.</en>
      <pt>Então é aqui que guardam o que o povo pede.</pt>
      <ru>Так вот где хранится всё, о чём просят люди.</ru>
    </fala>
  </observar>
  <pegar>
    <fala quem="secretary">
      <en>Those are in order! In the order in which we ignored them.</en>
      <pt>Estão em ordem! Na ordem em que foram ignorados.</pt>
      <ru>Они лежат по порядку! В том порядке, в каком мы на них не ответили.</ru>
    </fala>
  </pegar>
</objeto>
