<cena arte="fundo.svg">
  <nome><en>Piedade square, today</en><pt>Praça da Piedade, hoje</pt><ru>Площадь Пьедади, наши дни</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="0,386 1200,386 1200,515 0,515"/>
    <bloqueado pontos="16,472 216,472 216,506 16,506"/>
    <bloqueado pontos="1086,462 1154,462 1154,486 1086,486"/>
  </mascara>
  <escala y="386" tamanho="65"/>
  <escala y="515" tamanho="105"/>
  <cenario id="bench" y="498"/>
  <cenario id="lamp" y="478"/>
  <heroi parado="bia.stand" andando="bia.walk.0 bia.stand bia.walk.1 bia.stand" retrato="face.bia">
    <nome><en>Bia</en><pt>Bia</pt><ru>Бия</ru></nome>
  </heroi>
  <entrada id="start" x="470" y="480"/>
  <musica sons="modinha-1 modinha-2 lundu-1 lundu-3" pausa="12"/>
  <enfeite id="bird" segmento="bird.0 bird.1" passo="30" escala="65" lugares="250,70 300,56 350,48 400,54 450,40"/>
  <dialogo id="act-5">
    <narrar>
      <en>Salvador, more than two hundred years later.</en>
      <pt>Salvador, mais de duzentos anos depois.</pt>
      <ru>Салвадор, двести с лишним лет спустя.</ru>
    </narrar>
    <fala quem="teacher">
      <en>...and that is where my story ends. It was here, Bia, in this square.</en>
      <pt>...e aqui termina a minha história. Foi aqui, Bia, nesta praça.</pt>
      <ru>...на этом моя история и кончается. Это было здесь, Бия, на этой площади.</ru>
    </fala>
    <fala>
      <en>Here? Where I catch the bus? And did everyone forget them, like the judges wanted?</en>
      <pt>Aqui? Onde eu pego o ônibus? E todo mundo esqueceu deles, como os juízes queriam?</pt>
      <ru>Здесь? Где я жду автобус? И все их забыли, как хотели судьи?</ru>
    </fala>
    <fala quem="teacher">
      <en>Go and see. You can read.</en>
      <pt>Vá ver. Você sabe ler.</pt>
      <ru>Пойди и посмотри. Ты ведь умеешь читать.</ru>
    </fala>
  </dialogo>
</cena>
