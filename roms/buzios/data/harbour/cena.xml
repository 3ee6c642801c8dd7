<cena arte="fundo.svg">
  <nome><en>The harbour</en><pt>O porto</pt><ru>Гавань</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="10,384 1190,384 1190,515 10,515"/>
    <bloqueado pontos="0,380 176,380 176,464 0,464"/>
    <bloqueado pontos="1050,420 1200,420 1200,464 1050,464"/>
    <bloqueado pontos="680,376 760,376 760,392 680,392"/>
  </mascara>
  <escala y="384" tamanho="60"/>
  <escala y="515" tamanho="103"/>
  <cenario id="crane" y="384"/>
  <cenario id="cargo" y="456"/>
  <cenario id="baskets" y="456"/>
  <entrada id="square" x="230" y="405"/>
  <musica sons="lundu-1 lundu-2 lundu-1 lundu-3" pausa="15"/>
  <saida para="square" area="165,252,70,114" parar="205,392">
    <nome><en>Up to the square</en><pt>Ladeira da praça</pt><ru>Наверх, на площадь</ru></nome>
  </saida>
  <enfeite id="bird" segmento="bird.0 bird.1" passo="30" escala="70" lugares="490,70 550,56 610,48 670,40 730,46 790,38 850,44 910,56 970,48"/>
  <enfeite id="ripple" segmento="ripple.0 ripple.1" passo="45" x="540" y="312" escala="80"/>
  <enfeite id="far-ripple" segmento="ripple.1 ripple.0" passo="55" x="900" y="280" escala="70"/>
  <enfeite id="sail" segmento="sail.0 sail.1" passo="60" x="990" y="196" escala="45"/>
</cena>
