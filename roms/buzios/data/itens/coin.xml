<item segmento="item.coin">
  <nome><en>Coin</en><pt>Moeda</pt><ru>Монета</ru></nome>
  <observar>
    <fala>
      <en>My first wage. Our coins go in a jar, to buy Mother's freedom. The jar is very big.</en>
      <pt>Meu primeiro pagamento. Nossas moedas vão para um pote, para a alforria de mainha. O pote é muito grande.</pt>
      <ru>Мой первый заработок. Мы складываем монеты в кувшин, чтобы выкупить маму. Кувшин очень большой.</ru>
    </fala>
  </observar>
</item>
