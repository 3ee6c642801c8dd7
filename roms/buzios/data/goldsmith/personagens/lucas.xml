<personagem segmento="lucas" retrato="face.lucas" x="662" y="465" espelhar="sim" parar="550,465">
  <nome><en>Lucas Dantas</en><pt>Lucas Dantas</pt><ru>Лукас Дантас</ru></nome>
  <condicoes><variavel nome="step" valor="meeting"/></condicoes>
  <observar>
    <fala>
      <en>A soldier and a carpenter. He talks as if he were knocking in nails.</en>
      <pt>Soldado e marceneiro. Fala como quem bate prego.</pt>
      <ru>Солдат и столяр. Говорит, будто гвозди забивает.</ru>
    </fala>
  </observar>
  <falar>
    <fala quem="lucas">
      <en>Ask, little sister. In a republic, anyone may.</en>
      <pt>Pergunte, irmãzinha. Numa república, qualquer um pode.</pt>
      <ru>Спрашивай, сестрёнка. В республике это можно каждому.</ru>
    </fala>
    <escolha repetir="sim">
      <opcao id="republic">
        <texto><en>What is a republic?</en><pt>O que é república?</pt><ru>Что такое республика?</ru></texto>
        <fala quem="lucas">
          <en>A country with no owner. We choose who governs, and a black man can be a general. Why not?</en>
          <pt>Um país sem dono. A gente escolhe quem governa, e homem preto pode ser general. Por que não?</pt>
          <ru>Страна без хозяина. Мы сами выбираем, кому править, и чёрный может стать генералом. Почему бы и нет?</ru>
        </fala>
      </opcao>
      <opcao id="rich">
        <texto><en>Are there rich men with you?</en><pt>Tem gente rica com vocês?</pt><ru>А богатые с вами есть?</ru></texto>
        <fala quem="lucas">
          <en>They lent us books and fine words. Since Luís was taken, they all have colds.</en>
          <pt>Emprestaram livros e palavras bonitas. Desde que levaram Luís, estão todos resfriados.</pt>
          <ru>Они одалживали нам книги и красивые слова. А как забрали Луиса, все разом простудились.</ru>
        </fala>
      </opcao>
      <opcao id="tonight" sair="sim"><texto>
        <en>What happens tonight?</en>
        <pt>O que vai acontecer hoje?</pt>
        <ru>Что будет сегодня ночью?</ru>
      </texto></opcao>
    </escolha>
    <fala quem="lucas">
      <en>We gather in the field by the Dique, and count ourselves. If we are enough, we free Luís. Then all Bahia.</en>
      <pt>A gente se junta no campo do Dique e conta quantos somos. Se der, soltamos Luís. Depois, a Bahia toda.</pt>
      <ru>Соберёмся в поле у пруда Дики и посчитаем, сколько нас. Если хватит, освободим Луиса. А потом всю Баию.</ru>
    </fala>
    <fala>
      <en>All? Is my mother in it?</en>
      <pt>Toda? E a minha mãe está nessa conta?</pt>
      <ru>Всю? И мою маму тоже посчитали?</ru>
    </fala>
    <fala quem="pires">
      <en>Careful. Some of our friends own slaves.</en>
      <pt>Cuidado. Tem amigo nosso que é dono de escravo.</pt>
      <ru>Осторожнее. Кое у кого из наших друзей есть рабы.</ru>
    </fala>
    <fala quem="manuel">
      <en>Then they will have to choose. Her mother and mine, or I am not going.</en>
      <pt>Pois vão ter que escolher. A mãe dela e a minha, senão eu não vou.</pt>
      <ru>Значит, им придётся выбирать. И её мать, и моя, иначе я не пойду.</ru>
    </fala>
    <fala quem="lucas">
      <en>No masters and no slaves. That is what I am going for. Come, it's time.</en>
      <pt>Nem senhor, nem escravo. É por isso que eu vou. Vamos, está na hora.</pt>
      <ru>Ни господ, ни рабов. За этим я и иду. Ну, пора.</ru>
    </fala>
    <fala quem="joao">
      <en>You stay here, Luzia. For once, do as I say.</en>
      <pt>Você fica, Luzia. Uma vez na vida, me obedeça.</pt>
      <ru>Ты останешься здесь, Лузия. Послушайся хоть раз в жизни.</ru>
    </fala>
    <variavel nome="step" valor="lantern"/>
    <iniciar_animacao alvo="pires" nome="still"/>
    <narrar>
      <en>They leave by the back door. Soon there is a hammering at the front.</en>
      <pt>Eles saem pelos fundos. Pouco depois, esmurram a porta da frente.</pt>
      <ru>Они уходят через заднюю дверь. Вскоре кто-то колотит в дверь с улицы.</ru>
    </narrar>
    <fala quem="rosa">
      <en>Where are they? I was serving sweets at the colonel's. They talk in front of me as if I were a chair.</en>
      <pt>Cadê eles? Eu estava servindo doce na casa do coronel. Falam na minha frente como se eu fosse cadeira.</pt>
      <ru>Где они? Я подавала сладости у полковника. Там при мне говорят всё, будто я стул.</ru>
    </fala>
    <fala quem="rosa">
      <en>Somebody has told. There are soldiers waiting at the Dique.</en>
      <pt>Alguém delatou. Tem soldado esperando no Dique.</pt>
      <ru>Кто-то донёс. У пруда ждут солдаты.</ru>
    </fala>
    <fala quem="pires">
      <en>A man running would be stopped at once.</en>
      <pt>Homem correndo na rua é parado na hora.</pt>
      <ru>Бегущего мужчину сразу остановят.</ru>
    </fala>
    <fala>
      <en>Nobody stops a girl on an errand. I know the short way. I need a light.</en>
      <pt>Ninguém para menina de recado. Eu conheço o atalho. Só preciso de luz.</pt>
      <ru>А девчонку на посылках никто не остановит. Я знаю короткую дорогу. Нужен только свет.</ru>
    </fala>
  </falar>
  <combinar com="necklace">
    <fala quem="lucas">
      <en>I have one too. Now we are related.</en>
      <pt>Também tenho um. Agora somos parentes.</pt>
      <ru>У меня такая же. Теперь мы родня.</ru>
    </fala>
  </combinar>
</personagem>
