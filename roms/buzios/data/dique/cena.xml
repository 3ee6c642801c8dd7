<cena arte="fundo.svg">
  <nome><en>The field by the Dique</en><pt>O campo do Dique</pt><ru>Поле у пруда Дики</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="0,372 200,358 900,356 940,382 1010,410 1040,448 1190,466 1190,515 0,515"/>
    <bloqueado pontos="794,384 940,384 940,418 794,418"/>
    <bloqueado pontos="180,464 334,464 334,500 180,500"/>
  </mascara>
  <escala y="356" tamanho="52"/>
  <escala y="515" tamanho="105"/>
  <cenario id="tree" y="410"/>
  <cenario id="rock" y="494"/>
  <entrada id="goldsmith" x="90" y="446"/>
  <musica sons="watch-1 watch-2" pausa="8"/>
  <saida id="path" para="goldsmith" area="0,380,70,110" parar="40,446">
    <nome><en>The path back</en><pt>A trilha de volta</pt><ru>Тропа назад</ru></nome>
    <barreira>
      <condicoes><variavel nome="step" valor="write"/></condicoes>
      <fala>
        <en>Others are still coming along here. I must warn them first.</en>
        <pt>Ainda vem gente por aqui. Antes tenho que avisar.</pt>
        <ru>По этой тропе ещё идут люди. Сначала надо их предупредить.</ru>
      </fala>
    </barreira>
    <barreira><fala><en>Not without them.</en><pt>Sem eles, não.</pt><ru>Без них не уйду.</ru></fala></barreira>
  </saida>
  <enfeite id="firefly" segmento="firefly.0 firefly.1" passo="35" escala="90" lugares="380,330 396,316 416,322 430,306 410,298 390,312"/>
  <enfeite id="far-firefly" segmento="firefly.1 firefly.0" passo="45" escala="80" lugares="760,320 744,304 756,288 776,298"/>
  <enfeite id="ripple" segmento="ripple.0 ripple.1" passo="50" x="330" y="256" escala="80"/>
  <enfeite id="patrol" segmento="patrol" x="1090" y="440" escala="90" espelhar="sim">
    <condicoes><ou><variavel nome="step" valor="warn"/><variavel nome="step" valor="write"/></ou></condicoes>
  </enfeite>
  <enfeite id="lantern" segmento="item.lantern.lit" x="250" y="444" profundidade="496" escala="90">
    <condicoes><variavel nome="step" valor="write"/><nao><tem item="lit-lantern"/></nao></condicoes>
  </enfeite>
  <dialogo id="arrival">
    <narrar>
      <en>The Dique. Hundreds were promised. Luzia can count those who came.</en>
      <pt>O Dique. Prometeram centenas. Os que vieram, Luzia consegue contar.</pt>
      <ru>Пруд Дики. Обещали, что придут сотни. Тех, кто пришёл, Лузия может пересчитать сама.</ru>
    </narrar>
    <fala>
      <en>Master João! It's a trap! Mother heard the colonel.</en>
      <pt>Mestre João! É cilada! Mainha ouviu o coronel.</pt>
      <ru>Мастер Жуан! Это ловушка! Мама слышала, что говорил полковник.</ru>
    </fala>
    <fala quem="lucas">
      <en>Kitchen talk. If we run from a rumour, we'll never gather again. Do you see any soldiers?</en>
      <pt>Conversa de cozinha. Se a gente correr de boato, nunca mais se junta. Está vendo algum soldado?</pt>
      <ru>Кухонные сплетни. Побежим от слуха — больше никогда не соберёмся. Ты видишь хоть одного солдата?</ru>
    </fala>
    <fala>
      <en>No. And I don't hear any frogs on that side, either.</en>
      <pt>Não. E daquele lado também não estou ouvindo sapo nenhum.</pt>
      <ru>Нет. И лягушек с той стороны тоже не слышу.</ru>
    </fala>
  </dialogo>
  <dialogo id="warning">
    <fala>
      <en>In the bushes. Muskets. Don't turn round.</en>
      <pt>No mato. Espingardas. Não olhem.</pt>
      <ru>В кустах. Ружья. Не оборачивайтесь.</ru>
    </fala>
    <fala quem="lucas">
      <en>So it was one of our own who told. Your mother has saved some lives tonight.</en>
      <pt>Então foi um dos nossos que delatou. Sua mãe salvou vidas esta noite.</pt>
      <ru>Значит, донёс кто-то из своих. Твоя мать сегодня спасла не одну жизнь.</ru>
    </fala>
    <fala quem="joao">
      <en>We stroll away, one by one, like men who came to see the moon. Well done, Luzia. There, I've said it.</en>
      <pt>Vamos saindo um por um, como quem veio ver a lua. Muito bem, Luzia. Pronto, falei.</pt>
      <ru>Расходимся по одному, будто приходили на луну поглядеть. Молодец, Лузия. Ну вот, сказал.</ru>
    </fala>
    <fala quem="manuel">
      <en>More are coming by the path, and they know my face. Take my chalk. Put it on the rock.</en>
      <pt>Ainda vem gente pela trilha, e a minha cara é conhecida. Tome o meu giz. Escreva na pedra.</pt>
      <ru>По тропе идут ещё люди, а меня знают в лицо. Возьми мой мел. Напиши на камне.</ru>
    </fala>
    <fala>
      <en>I've never written anything by myself!</en>
      <pt>Eu nunca escrevi nada sozinha!</pt>
      <ru>Я же никогда ничего не писала сама!</ru>
    </fala>
    <fala quem="manuel">
      <en>Say it slowly, and listen to the letters. Give me the chalk back on Monday.</en>
      <pt>Fale devagar e escute as letras. Segunda-feira você me devolve o giz.</pt>
      <ru>Скажи слово медленно и послушай буквы. А мел вернёшь в понедельник.</ru>
    </fala>
    <adicionar_inventario item="chalk"/>
    <variavel nome="step" valor="write"/>
  </dialogo>
</cena>
