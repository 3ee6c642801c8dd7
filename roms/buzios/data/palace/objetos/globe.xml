<objeto area="1026,300,94,164" parar="1000,485">
  <nome><en>Globe</en><pt>Globo</pt></nome>
  <observar>
    <fala>
      <en>My thumb covers all Portugal. Brazil takes my whole hand.</en>
      <pt>Meu dedão cobre Portugal inteiro. Para o Brasil, preciso da mão toda.</pt>
    </fala>
  </observar>
  <pegar>
    <fala quem="secretary">
      <en>Do not spin the world. It is fine as it is.</en>
      <pt>Não gire o mundo. Está muito bem como está.</pt>
    </fala>
  </pegar>
</objeto>
