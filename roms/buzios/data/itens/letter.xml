<item segmento="item.letter">
  <nome><en>Letter</en><pt>Carta</pt><ru>Письмо</ru></nome>
  <observar>
    <fala>
      <en>Thin, slanting writing, like the paper on the church. And it is new.</en>
      <pt>Letra fina e inclinada, igual à do papel da igreja. E é nova.</pt>
      <ru>Почерк тонкий, косой, как в листке на церкви. И письмо совсем свежее.</ru>
    </fala>
  </observar>
  <combinar com="slip">
    <fala>
      <en>One is round and one is slanting. Two different people wrote these.</en>
      <pt>Uma é redonda, a outra é inclinada. Não foi a mesma pessoa que escreveu.</pt>
      <ru>Один почерк круглый, другой косой. Это писали разные люди.</ru>
    </fala>
  </combinar>
</item>
