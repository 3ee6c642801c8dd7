<personagem area="330,268,60,70" retrato="face.gonzaga" parar="400,402">
  <nome><en>Luís Gonzaga</en><pt>Luís Gonzaga</pt><ru>Луис Гонзага</ru></nome>
  <condicoes><variavel nome="act" valor="3"/></condicoes>
  <observar>
    <fala>
      <en>It is dark in there. I can just see a sleeve that I know.</en>
      <pt>Está escuro lá dentro. Só dá para ver uma manga que eu conheço.</pt>
      <ru>Там темно. Виден только знакомый рукав.</ru>
    </fala>
  </observar>
  <falar>
    <fala quem="gonzaga">
      <en>Go on, seamstress. There is more to read than my name.</en>
      <pt>Vá, costureira. Tem muito mais para ler do que o meu nome.</pt>
      <ru>Ступай, швея. На свете есть что почитать и кроме моего имени.</ru>
    </fala>
  </falar>
  <combinar com="slip">
    <fala quem="gonzaga">
      <en>My name, in a better hand than mine. Keep it for me.</en>
      <pt>Meu nome, em letra melhor que a minha. Guarde para mim.</pt>
      <ru>Моё имя, и почерк получше моего. Сохрани его для меня.</ru>
    </fala>
  </combinar>
  <combinar com="necklace">
    <fala quem="gonzaga">
      <en>Tell them I have given no names.</en>
      <pt>Diga a eles que não entreguei ninguém.</pt>
      <ru>Передай им: я никого не назвал.</ru>
    </fala>
  </combinar>
  <dialogo id="pardon">
    <variavel nome="pardoned"/>
    <narrar>
      <en>A voice comes from a small, dark window of the jail.</en>
      <pt>Uma voz sai de uma janelinha escura da cadeia.</pt>
      <ru>Из маленького тёмного окошка тюрьмы доносится голос.</ru>
    </narrar>
    <fala quem="gonzaga"><en>Is that my seamstress?</en><pt>É a minha costureira?</pt><ru>Это моя швея?</ru></fala>
    <se>
      <condicoes><variavel nome="spoke"/></condicoes>
      <fala>
        <en>I read your name out loud. I didn't think. I was so pleased that I could.</en>
        <pt>Eu li o seu nome em voz alta. Nem pensei. Fiquei tão contente de conseguir.</pt>
        <ru>Я прочла ваше имя вслух. Не подумала. Я так обрадовалась, что смогла.</ru>
      </fala>
      <fala quem="gonzaga">
        <en>So I was your first word? Then somebody in that palace read me at last.</en>
        <pt>Então eu fui a sua primeira palavra? Até que enfim alguém me leu naquele palácio.</pt>
        <ru>Так я был твоим первым словом? Наконец-то меня хоть кто-то прочёл в этом дворце.</ru>
      </fala>
    </se>
    <senao>
      <fala>
        <en>I knew your name, and I kept quiet. It made no difference.</en>
        <pt>Eu reconheci o seu nome e fiquei calada. Não adiantou nada.</pt>
        <ru>Я узнала ваше имя и промолчала. Но это ничего не изменило.</ru>
      </fala>
      <fala quem="gonzaga"><en>It makes a difference to me.</en><pt>Para mim, adiantou.</pt><ru>Для меня — изменило.</ru></fala>
    </senao>
    <fala quem="gonzaga">
      <en>I could not have let the scribe pay for my words. Don't you stop reading.</en>
      <pt>Eu não ia deixar o escrevente pagar pelas minhas palavras. Não pare de ler, ouviu?</pt>
      <ru>Я всё равно не дал бы писарю платить за мои слова. Смотри не бросай читать.</ru>
    </fala>
    <se>
      <condicoes><variavel nome="seam" valor="neat"/></condicoes>
      <fala quem="gonzaga">
        <en>They dragged me here by that sleeve, you know. Not one stitch gave way.</en>
        <pt>Me arrastaram por aquela manga, sabia? Não soltou um ponto.</pt>
        <ru>Знаешь, меня тащили сюда за тот самый рукав. Ни один стежок не лопнул.</ru>
      </fala>
    </se>
    <senao>
      <fala quem="gonzaga">
        <en>They dragged me here by that sleeve, you know. Crooked as it is, it held.</en>
        <pt>Me arrastaram por aquela manga, sabia? Torta e tudo, aguentou.</pt>
        <ru>Знаешь, меня тащили сюда за тот самый рукав. Шов кривой, а выдержал.</ru>
      </fala>
    </senao>
  </dialogo>
</personagem>
