<cena arte="fundo.svg">
  <nome><en>The goldsmith's workshop</en><pt>A oficina do ourives</pt><ru>Мастерская ювелира</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="10,436 140,368 1060,368 1190,436 1190,515 10,515"/>
    <bloqueado pontos="230,440 430,440 430,476 230,476"/>
    <bloqueado pontos="934,462 1062,462 1062,492 934,492"/>
  </mascara>
  <escala y="360" tamanho="80"/>
  <escala y="515" tamanho="110"/>
  <cenario id="table" y="470"/>
  <cenario id="anvil" y="484"/>
  <entrada id="jail" x="200" y="390"/>
  <musica sons="watch-1 watch-2" pausa="20"/>
  <saida id="street" para="jail" area="146,112,128,220" parar="200,382">
    <nome><en>Front door</en><pt>Porta da frente</pt><ru>Дверь на улицу</ru></nome>
    <barreira>
      <fala quem="pires">
        <en>That door stays bolted. The palace is across the street.</en>
        <pt>Essa porta fica trancada. O palácio é logo ali em frente.</pt>
        <ru>Эта дверь останется на засове. Через дорогу дворец.</ru>
      </fala>
    </barreira>
  </saida>
  <saida para="dique" area="1083,108,100,302" parar="1105,420">
    <nome><en>Back door</en><pt>Porta dos fundos</pt><ru>Задняя дверь</ru></nome>
    <barreira>
      <condicoes><variavel nome="step" valor="meeting"/></condicoes>
      <fala>
        <en>I have only just got in. I want to hear this.</en>
        <pt>Acabei de entrar. Quero ouvir essa conversa.</pt>
        <ru>Я ведь только вошла. Хочу послушать.</ru>
      </fala>
    </barreira>
    <barreira>
      <condicoes><nao><tem item="lit-lantern"/></nao></condicoes>
      <fala>
        <en>It is pitch black under the trees. I would never find the path.</en>
        <pt>Debaixo das árvores é um breu. Sem luz eu não acho a trilha.</pt>
        <ru>Под деревьями хоть глаз выколи. Без света тропы не найти.</ru>
      </fala>
    </barreira>
    <barreira>
      <fala quem="rosa">
        <en>Luzia. If they stop you, you are a silly girl who got lost. And you come back to me.</en>
        <pt>Luzia. Se pararem você, é só uma menina boba que se perdeu. E volte para mim.</pt>
        <ru>Лузия. Если остановят, ты просто глупая девчонка и заблудилась. И вернись ко мне.</ru>
      </fala>
      <variavel nome="step" valor="search"/>
      <mudar_cena cena="dique"/>
      <iniciar_dialogo id="arrival"/>
    </barreira>
  </saida>
  <enfeite id="smoke" segmento="smoke.0 smoke.1 smoke.2" passo="25" x="890" y="196" escala="75"/>
  <dialogo id="welcome">
    <fala quem="joao">
      <en>Luzia! Who told her? Manuel, why are you looking at the ceiling?</en>
      <pt>Luzia! Quem contou a ela? Manuel, por que está olhando para o teto?</pt>
      <ru>Лузия! Кто ей сказал? Мануэл, что это ты разглядываешь потолок?</ru>
    </fala>
    <fala>
      <en>Luís is in jail because of me. I want to help.</en>
      <pt>Luís está preso por minha causa. Eu quero ajudar.</pt>
      <ru>Луис в тюрьме из-за меня. Я хочу помочь.</ru>
    </fala>
    <fala quem="lucas">
      <en>He is in jail because of the governor. But she wears the shell. Let her stay.</en>
      <pt>Está preso por causa do governador. Mas ela usa o búzio. Deixe ficar.</pt>
      <ru>Он в тюрьме из-за губернатора. Но на ней ракушка. Пусть остаётся.</ru>
    </fala>
  </dialogo>
</cena>
