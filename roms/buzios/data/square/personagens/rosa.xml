<personagem segmento="rosa.0 rosa.1" passo="55" retrato="face.rosa" x="700" y="460" espelhar="sim" parar="575,465">
  <nome><en>Rosa</en><pt>Rosa</pt><ru>Роза</ru></nome>
  <observar>
    <fala>
      <en>My mother. She sells sweets all day, and hands most of the money to the woman who owns her.</en>
      <pt>Minha mãe. Vende doce o dia inteiro e entrega quase todo o dinheiro à mulher que é dona dela.</pt>
      <ru>Моя мама. Весь день продаёт сладости, а почти всю выручку отдаёт женщине, которой принадлежит.</ru>
    </fala>
  </observar>
  <pegar>
    <fala>
      <en>One day I will take her home with me. That is what the jar is for.</en>
      <pt>Um dia eu levo mainha para casa comigo. É para isso que serve o pote.</pt>
      <ru>Когда-нибудь я заберу её домой. Для того и кувшин.</ru>
    </fala>
  </pegar>
  <falar>
    <condicoes><variavel nome="step" valor="read"/></condicoes>
    <fala quem="rosa">
      <en>All morning people stare at that door, and nobody buys. Find out what it says, my girl.</en>
      <pt>O povo passa a manhã olhando aquela porta e ninguém compra. Descubra o que diz ali, minha filha.</pt>
      <ru>Всё утро народ глазеет на эту дверь, и никто ничего не покупает. Узнай, что там написано, дочка.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="tell"/></condicoes>
    <fala>
      <en>Mother! The paper says we will all be equal. All!</en>
      <pt>Mainha! O papel diz que vamos ser todos iguais. Todos!</pt>
      <ru>Мама! В листке сказано, что все будут равны. Все!</ru>
    </fala>
    <fala quem="rosa">
      <en>Does it say the enslaved will go free?</en>
      <pt>E diz que os cativos vão ser livres?</pt>
      <ru>А сказано там, что невольников отпустят?</ru>
    </fala>
    <escolha>
      <opcao id="must">
        <texto><en>It must mean that.</en><pt>Só pode ser isso.</pt><ru>Наверное, это и имеется в виду.</ru></texto>
        <fala quem="rosa">
          <en>When they sold me, the paper said exactly what it meant.</en>
          <pt>Quando me venderam, o papel dizia tudo bem explicado.</pt>
          <ru>Когда меня продавали, в бумаге было сказано ровно то, что имелось в виду.</ru>
        </fala>
      </opcao>
      <opcao id="unsure">
        <texto>
          <en>I don't know. I couldn't read it.</en>
          <pt>Não sei. Não consegui ler.</pt>
          <ru>Не знаю. Я не смогла прочесть.</ru>
        </texto>
        <fala quem="rosa"><en>That is an honest answer.</en><pt>Resposta honesta.</pt><ru>Честный ответ.</ru></fala>
      </opcao>
    </escolha>
    <fala quem="rosa">
      <en>"All" is a short word, Luzia. I wonder if there is room in it for me.</en>
      <pt>"Todos" é uma palavra curta, Luzia. Será que eu caibo nela?</pt>
      <ru>«Все» — короткое слово, Лузия. Найдётся ли в нём место для меня?</ru>
    </fala>
    <fala>
      <en>I spent a coin to hear it. It should have gone in your freedom jar.</en>
      <pt>Gastei uma moeda para ouvir. Era para ir para o pote da sua alforria.</pt>
      <ru>Я отдала монету, чтобы это услышать. А надо было положить в кувшин, тебе на выкуп.</ru>
    </fala>
    <fala quem="rosa">
      <en>Then learn to read, and next time it will be free.</en>
      <pt>Então aprenda a ler, que da próxima vez sai de graça.</pt>
      <ru>Так научись читать, и в другой раз выйдет даром.</ru>
    </fala>
    <variavel nome="act" valor="2"/>
    <variavel nome="step" valor="visit"/>
    <mudar_cena cena="workshop" entrada="start"/>
    <iniciar_dialogo id="act-2"/>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="visit"/></condicoes>
    <fala quem="rosa">
      <en>They took him off down that street, with the pen still in his hand.</en>
      <pt>Levaram o homem por aquela rua, com a pena ainda na mão.</pt>
      <ru>Его увели вон по той улице, прямо с пером в руке.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="sweet"/><nao><tem item="sweet"/></nao></condicoes>
    <fala>
      <en>Mother, the guard at the jail is hungry.</en>
      <pt>Mainha, o guarda da cadeia está com fome.</pt>
      <ru>Мама, стражник у тюрьмы голодный.</ru>
    </fala>
    <fala quem="rosa">
      <en>They always are. The Queen gives them a gun and forgets the dinner.</en>
      <pt>Sempre estão. A rainha dá a espingarda e esquece o almoço.</pt>
      <ru>Они всегда голодные. Ружьё королева даёт, а про обед забывает.</ru>
    </fala>
    <fala quem="rosa">
      <en>Take this one, and walk as if someone sent you. Nobody stops a girl on an errand.</en>
      <pt>Leve esta cocada, e ande como quem foi mandada. Ninguém para menina de recado.</pt>
      <ru>Возьми вот эту и иди так, будто тебя послали. Девчонку на посылках никто не остановит.</ru>
    </fala>
    <adicionar_inventario item="sweet"/>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="2"/></condicoes>
    <fala quem="rosa">
      <en>That sweet comes out of my own money. Make it count.</en>
      <pt>Aquela cocada saiu do meu bolso. Faça valer.</pt>
      <ru>За ту конфету я плачу из своих. Пусть не пропадёт зря.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="3"/></condicoes>
    <fala quem="rosa">
      <en>You haven't eaten. Whatever you did, you did it meaning well.</en>
      <pt>Você não comeu. Seja o que for que você fez, foi querendo o bem.</pt>
      <ru>Ты ничего не ела. Что бы ты ни сделала, ты хотела добра.</ru>
    </fala>
    <fala quem="rosa">
      <en>Tonight I take sweets to the colonel's house. Stay out of trouble.</en>
      <pt>Hoje à noite levo doce na casa do coronel. Não se meta em confusão.</pt>
      <ru>Вечером я понесу сладости в дом полковника. Смотри не попади в беду.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="names"/></condicoes>
    <iniciar_dialogo id="the-names"/>
  </falar>
  <falar>
    <fala quem="rosa">
      <en>You still have his chalk, don't you?</en>
      <pt>Você ainda tem o giz dele, não tem?</pt>
      <ru>Его мел ведь ещё у тебя?</ru>
    </fala>
  </falar>
  <combinar com="coin">
    <fala quem="rosa">
      <en>You earned that one. Spend it on something that lasts.</en>
      <pt>Essa foi você que ganhou. Gaste com coisa que dure.</pt>
      <ru>Эту ты заработала сама. Потрать на то, что останется надолго.</ru>
    </fala>
  </combinar>
  <combinar com="necklace">
    <condicoes><variavel nome="act" valor="3"/></condicoes>
    <fala quem="rosa">
      <en>I know what that means. I wish I did not.</en>
      <pt>Eu sei o que isso quer dizer. Preferia não saber.</pt>
      <ru>Я знаю, что это значит. Лучше бы не знала.</ru>
    </fala>
  </combinar>
  <combinar com="names">
    <condicoes><variavel nome="step" valor="names"/></condicoes>
    <iniciar_dialogo id="the-names"/>
  </combinar>
  <combinar com="chalk">
    <condicoes><variavel nome="step" valor="rosa"/></condicoes>
    <iniciar_dialogo id="her-name"/>
  </combinar>
  <combinar com="slip">
    <fala quem="rosa">
      <en>So that is a name. It looks like a bit of dropped thread.</en>
      <pt>Então isso é um nome. Parece um fiapo de linha caído.</pt>
      <ru>Вот, значит, какое оно, имя. Будто нитку обронили.</ru>
    </fala>
  </combinar>
  <combinar>
    <fala quem="rosa">
      <en>Keep it, my girl. I have enough to carry.</en>
      <pt>Guarde, minha filha. Já carrego coisa demais.</pt>
      <ru>Оставь себе, дочка. Мне и так есть что носить.</ru>
    </fala>
  </combinar>
  <dialogo id="the-names">
    <fala quem="rosa">
      <en>There you are. What have you made?</en>
      <pt>Aí está você. O que foi que você fez?</pt>
      <ru>Вот и ты. Что это у тебя?</ru>
    </fala>
    <remover_inventario item="names"/>
    <variavel nome="step" valor="rosa"/>
    <narrar>
      <en>Luzia hangs up the cloth. She does not need to point at the letters.</en>
      <pt>Luzia pendura o pano. Nem precisa seguir as letras com o dedo.</pt>
      <ru>Лузия вешает полотно. Ей уже не нужно водить пальцем по буквам.</ru>
    </narrar>
    <fala>
      <en>Lucas Dantas. Luís Gonzaga. João de Deus. Manuel Faustino.</en>
      <pt>Lucas Dantas. Luís Gonzaga. João de Deus. Manuel Faustino.</pt>
      <ru>Лукас Дантас. Луис Гонзага. Жуан де Деус. Мануэл Фаустину.</ru>
    </fala>
    <narrar>
      <en>At the fountain, the water carriers have stopped. One takes off his hat.</en>
      <pt>No chafariz, os aguadeiros pararam. Um deles tira o chapéu.</pt>
      <ru>Водоносы у фонтана остановились. Один снимает шляпу.</ru>
    </narrar>
    <fala>
      <en>Nothing changed, Mother. You are still not free.</en>
      <pt>Não mudou nada, mainha. A senhora continua cativa.</pt>
      <ru>Ничего не изменилось, мама. Ты всё ещё не свободна.</ru>
    </fala>
    <fala quem="rosa">
      <en>No, I am not free. But it was said out loud, and I heard it. They can't hang that.</en>
      <pt>Continuo. Mas foi dito em voz alta, e eu ouvi. Isso eles não enforcam.</pt>
      <ru>Да, не свободна. Но это было сказано вслух, и я слышала. Этого им не повесить.</ru>
    </fala>
    <fala quem="rosa">
      <en>Luzia... my name. What does it look like?</en>
      <pt>Luzia... e o meu nome? Como é que ele é?</pt>
      <ru>Лузия... а моё имя? Какое оно с виду?</ru>
    </fala>
  </dialogo>
  <dialogo id="her-name">
    <narrar>
      <en>Luzia kneels on the stones. Rosa puts down her tray, and kneels beside her.</en>
      <pt>Luzia se ajoelha nas pedras. Rosa arria o tabuleiro e se ajoelha ao lado.</pt>
      <ru>Лузия опускается на колени. Роза ставит лоток на камни и опускается рядом.</ru>
    </narrar>
    <fala><en>R, O, S, A. Rosa.</en><pt>R, O, S, A. Rosa.</pt><ru>Р, О, З, А. Роза.</ru></fala>
    <fala quem="rosa"><en>It is a short word.</en><pt>É uma palavra curta.</pt><ru>Короткое слово.</ru></fala>
    <fala>
      <en>There is room in it for all of you.</en>
      <pt>Mas a senhora cabe inteirinha nela.</pt>
      <ru>Зато ты помещаешься в нём вся.</ru>
    </fala>
    <fala quem="rosa">
      <en>Give me that chalk. Show me the first one again.</en>
      <pt>Me dê esse giz. Mostre a primeira de novo.</pt>
      <ru>Дай-ка мне мел. Покажи ещё раз первую букву.</ru>
    </fala>
    <remover_inventario item="chalk"/>
    <remover_inventario item="threaded"/>
    <remover_inventario item="slip"/>
    <remover_inventario item="necklace"/>
    <remover_inventario item="scissors"/>
    <variavel nome="act" valor="5"/>
    <variavel nome="step" valor="busts"/>
    <mudar_cena cena="piedade"/>
    <iniciar_dialogo id="act-5"/>
  </dialogo>
</personagem>
