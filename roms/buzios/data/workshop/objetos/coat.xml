<objeto segmento="coat" x="440" y="176" escala="88" parar="430,410">
  <nome><en>Torn coat</en><pt>Farda rasgada</pt><ru>Рваный мундир</ru></nome>
  <condicoes><variavel nome="step" valor="mend"/></condicoes>
  <observar>
    <fala>
      <en>The sleeve is ripped. And there is paste on the cuff.</en>
      <pt>A manga está rasgada. E tem cola no punho.</pt>
      <ru>Рукав разорван. А на обшлаге клейстер.</ru>
    </fala>
  </observar>
  <pegar><fala>
    <en>It can stay there while I sew it.</en>
    <pt>Dá para costurar aí mesmo.</pt>
    <ru>Пусть висит, я зашью и так.</ru>
  </fala></pegar>
  <combinar com="needle">
    <fala>
      <en>Without thread I would only add holes.</en>
      <pt>Sem linha, só vou fazer mais furo.</pt>
      <ru>Без нитки я только наделаю новых дырок.</ru>
    </fala>
  </combinar>
  <combinar com="thread">
    <fala>
      <en>It won't go in by itself. I need the needle too.</en>
      <pt>Sozinha ela não entra. Falta a agulha.</pt>
      <ru>Сама она не пролезет. Нужна ещё иголка.</ru>
    </fala>
  </combinar>
  <combinar com="threaded">
    <minigame id="stitch">
      <resultado id="neat">
        <variavel nome="seam" valor="neat"/>
        <fala quem="joao">
          <en>Hm. I have seen worse. I have sold worse. Keep the needle.</en>
          <pt>Hum. Já vi pior. Já vendi pior. Fique com a agulha.</pt>
          <ru>Хм. Видал я и похуже. Продавал и похуже. Иголку оставь себе, береги.</ru>
        </fala>
      </resultado>
      <resultado id="crooked">
        <variavel nome="seam" valor="crooked"/>
        <fala quem="joao">
          <en>It wanders like a goat, but it will hold. Keep the needle, and practise.</en>
          <pt>Torto feito caminho de cabra, mas segura. Fique com a agulha e treine.</pt>
          <ru>Петляет, как коза, но держать будет. Иголку береги и упражняйся.</ru>
        </fala>
      </resultado>
    </minigame>
    <fala quem="gonzaga">
      <en>Work should be paid, and on time. Here. From Luís Gonzaga, with thanks.</en>
      <pt>Trabalho se paga, e em dia. Tome. Da parte de Luís Gonzaga, muito obrigado.</pt>
      <ru>За работу надо платить, и вовремя. Держи. От Луиса Гонзаги, с благодарностью.</ru>
    </fala>
    <adicionar_inventario item="coin"/>
    <variavel nome="step" valor="read"/>
    <fala quem="manuel">
      <en>Hear that noise? Someone has stuck papers all over the city. There's one on the church door!</en>
      <pt>Ouviu o rebuliço? Colaram papéis pela cidade toda. Tem um na porta da igreja!</pt>
      <ru>Слышишь шум? По всему городу расклеили какие-то листки. Один висит на церковной двери!</ru>
    </fala>
    <narrar>
      <en>The soldier has already gone. He did not ask what the papers say.</en>
      <pt>O soldado já foi embora. Nem perguntou o que os papéis dizem.</pt>
      <ru>Солдата уже нет. Он даже не спросил, что в листках.</ru>
    </narrar>
  </combinar>
</objeto>
