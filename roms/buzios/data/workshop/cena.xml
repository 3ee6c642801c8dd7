<cena arte="fundo.svg">
  <nome><en>The tailor's workshop</en><pt>A alfaiataria</pt><ru>Мастерская портного</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="10,440 140,358 1060,358 1190,440 1190,515 10,515"/>
    <bloqueado pontos="440,350 760,350 760,398 440,398"/>
    <bloqueado pontos="0,400 196,400 196,460 0,460"/>
    <bloqueado pontos="1010,424 1116,424 1116,456 1010,456"/>
    <bloqueado pontos="130,350 190,350 190,372 130,372"/>
  </mascara>
  <escala y="360" tamanho="80"/>
  <escala y="515" tamanho="110"/>
  <cenario id="table" y="390"/>
  <cenario id="chest" y="452"/>
  <cenario id="dummy" y="446"/>
  <entrada id="start" x="600" y="475"/>
  <entrada id="square" x="240" y="385"/>
  <musica sons="modinha-1 modinha-2 modinha-1 modinha-3" pausa="20"/>
  <saida para="square" area="170,102,136,244" parar="240,375">
    <nome><en>To the square</en><pt>Para a praça</pt><ru>На площадь</ru></nome>
    <barreira>
      <condicoes><variavel nome="step" valor="mend"/></condicoes>
      <fala quem="joao">
        <en>The coat first, Luzia. The street will still be there.</en>
        <pt>Primeiro a farda, Luzia. A rua não vai sair do lugar.</pt>
        <ru>Сначала мундир, Лузия. Улица никуда не денется.</ru>
      </fala>
    </barreira>
    <barreira>
      <condicoes><variavel nome="step" valor="sew"/></condicoes>
      <fala>
        <en>Not yet. I will not go out there with empty hands.</en>
        <pt>Ainda não. Não saio daqui de mãos vazias.</pt>
        <ru>Ещё рано. С пустыми руками я туда не выйду.</ru>
      </fala>
    </barreira>
  </saida>
  <enfeite id="letters" segmento="letters" x="388" y="247" escala="100">
    <condicoes><variavel nome="act" maximo="3"/></condicoes>
  </enfeite>
  <inicio>
    <se>
      <condicoes><variavel nome="act" valor="4"/></condicoes>
      <iniciar_animacao alvo="cat" nome="still"/>
    </se>
  </inicio>
  <dialogo id="act-1">
    <narrar>
      <en>Salvador, Bahia. 12 August 1798. Brazil belongs to the Queen of Portugal, and many people here belong to other people.</en>
      <pt>Salvador, Bahia, 12 de agosto de 1798. O Brasil tem dona: a rainha de Portugal. E muita gente aqui também tem dono.</pt>
      <ru>Салвадор, Баия. 12 августа 1798 года. Бразилия принадлежит королеве Португалии, а многие люди здесь принадлежат другим людям.</ru>
    </narrar>
    <narrar>
      <en>Luzia is twelve. She was freed at her baptism. Her mother was not.</en>
      <pt>Luzia tem doze anos. Foi alforriada no batismo. A mãe dela, não.</pt>
      <ru>Лузии двенадцать лет. При крещении ей дали волю. А её матери — нет.</ru>
    </narrar>
    <fala quem="joao">
      <en>Luzia! This soldier has torn his coat, and my hands are full. Today you sew.</en>
      <pt>Luzia! Este soldado rasgou a farda e eu estou cheio de serviço. Hoje quem costura é você.</pt>
      <ru>Лузия! Этот солдат порвал мундир, а у меня дел по горло. Сегодня шьёшь ты.</ru>
    </fala>
    <fala><en>Me? I only run the errands!</en><pt>Eu? Mas eu só levo recado!</pt><ru>Я? Я же только на побегушках!</ru></fala>
    <fala quem="joao">
      <en>Then run and find a needle.</en>
      <pt>Pois leve este: agulha e linha, já.</pt>
      <ru>Вот и беги за иголкой.</ru>
    </fala>
  </dialogo>
  <dialogo id="act-2">
    <narrar>
      <en>16 August. The governor has had every paper torn down. Now he wants the hand that wrote them.</en>
      <pt>16 de agosto. O governador mandou arrancar todos os papéis. Agora quer a mão que os escreveu.</pt>
      <ru>16 августа. Губернатор велел сорвать все листки. Теперь ему нужна рука, которая их написала.</ru>
    </narrar>
    <fala quem="manuel">
      <en>Luzia, they have arrested Domingos! They say the writing looks like his.</en>
      <pt>Luzia, prenderam Domingos! Dizem que a letra parece a dele.</pt>
      <ru>Лузия, Домингуса арестовали! Говорят, почерк похож.</ru>
    </fala>
    <fala>
      <en>But it doesn't! He had to squint to read it.</en>
      <pt>Mas não parece! Ele até apertou os olhos para ler.</pt>
      <ru>Да ничуть не похож! Он сам его еле разобрал.</ru>
    </fala>
    <fala quem="joao">
      <en>Keep out of it, girl.</en>
      <pt>Não se meta nisso, menina.</pt>
      <ru>Не лезь в это дело, девочка.</ru>
    </fala>
    <fala>
      <en>Yes, Master João. I'll just go for a walk.</en>
      <pt>Sim, mestre João. Vou só dar uma voltinha.</pt>
      <ru>Хорошо, мастер Жуан. Я только пойду прогуляюсь.</ru>
    </fala>
  </dialogo>
  <dialogo id="act-3">
    <narrar>
      <en>25 August. Luís Gonzaga is in jail. Luzia has not touched the slate for two days.</en>
      <pt>25 de agosto. Luís Gonzaga está preso. Faz dois dias que Luzia não chega perto da lousa.</pt>
      <ru>25 августа. Луис Гонзага в тюрьме. Лузия два дня не подходит к грифельной доске.</ru>
    </narrar>
    <fala>
      <en>It was me, Manuel. I don't want any more letters.</en>
      <pt>Fui eu, Manuel. Não quero mais saber de letra.</pt>
      <ru>Это всё я, Мануэл. Не хочу больше никаких букв.</ru>
    </fala>
    <fala quem="manuel">
      <en>You told the truth to help a man. They used it to hurt another. That part is theirs.</en>
      <pt>Você disse a verdade para ajudar um homem. Eles usaram para ferir outro. Essa parte é deles.</pt>
      <ru>Ты сказала правду, чтобы помочь человеку. А они ею погубили другого. Это уж их вина.</ru>
    </fala>
    <fala quem="manuel">
      <en>Luís has friends. We meet tonight, at the goldsmith's.</en>
      <pt>Luís tem amigos. A gente se reúne hoje, na casa do ourives.</pt>
      <ru>У Луиса есть друзья. Сегодня вечером мы собираемся у ювелира.</ru>
    </fala>
    <fala><en>We? You too? I'm coming.</en><pt>A gente? Você também? Eu vou junto.</pt><ru>Мы? И ты тоже? Я с вами.</ru></fala>
    <fala quem="manuel">
      <en>You are not. The door only opens for a cowrie shell on a cord. And I should not have said that.</en>
      <pt>Não vai, não. A porta só abre para quem usa um búzio no cordão. E eu não devia ter dito isso.</pt>
      <ru>Ну уж нет. Дверь откроют только тому, у кого ракушка каури на шнурке. И зря я это сказал.</ru>
    </fala>
  </dialogo>
  <dialogo id="act-4">
    <narrar>
      <en>8 November 1799. The trial has lasted over a year. The rich men who talked of liberty will live.</en>
      <pt>8 de novembro de 1799. O processo durou mais de um ano. Os ricos que falavam em liberdade vão viver.</pt>
      <ru>8 ноября 1799 года. Суд шёл больше года. Богачи, рассуждавшие о свободе, останутся жить.</ru>
    </narrar>
    <narrar>
      <en>This morning, in Piedade square, two soldiers and two tailors were hanged. Luzia did not go. She heard the bells.</en>
      <pt>Hoje de manhã, na praça da Piedade, dois soldados e dois alfaiates foram enforcados. Luzia não foi. Ouviu os sinos.</pt>
      <ru>Сегодня утром на площади Пьедади повесили двух солдат и двух портных. Лузия не пошла. Она слышала колокола.</ru>
    </narrar>
    <fala>
      <en>The judges want their names to be a shame for ever, so that nobody will say them.</en>
      <pt>Os juízes querem que os nomes deles sejam vergonha para sempre, para ninguém mais dizer.</pt>
      <ru>Судьи хотят навеки опозорить их имена, чтобы никто их не произносил.</ru>
    </fala>
    <fala>
      <en>But I know how to spell them. And I know how to sew.</en>
      <pt>Mas eu sei escrever esses nomes. E sei costurar.</pt>
      <ru>Но я знаю, как они пишутся. И я умею шить.</ru>
    </fala>
  </dialogo>
</cena>
