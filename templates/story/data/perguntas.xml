<!-- Questions for after the end. Each has from two to four answers, and one of those is `certa`. -->
<perguntas>
  <pergunta>
    <texto><en>What is a lighthouse for?</en><pt>Para que serve um farol?</pt></texto>
    <resposta><en>To warm the beach</en><pt>Para aquecer a praia</pt></resposta>
    <resposta certa="sim"><en>To guide boats</en><pt>Para guiar os barcos</pt></resposta>
    <resposta><en>To scare the gulls</en><pt>Para espantar as gaivotas</pt></resposta>
    <explicacao>
      <en>Its light shows the boats where the rocks are.</en>
      <pt>A luz mostra aos barcos onde ficam as pedras.</pt>
    </explicacao>
  </pergunta>
  <pergunta>
    <texto><en>Why did Nina need a candle?</en><pt>Por que Nina precisou de uma vela?</pt></texto>
    <resposta certa="sim"><en>A match goes out too soon</en><pt>O fósforo apaga depressa demais</pt></resposta>
    <resposta><en>The stairs were dark</en><pt>A escada estava escura</pt></resposta>
    <explicacao>
      <en>The wick is deep inside the glass, and a candle burns for longer.</en>
      <pt>O pavio fica no fundo do vidro, e a vela queima por mais tempo.</pt>
    </explicacao>
  </pergunta>
</perguntas>
