<objeto area="630,258,76,40" profundidade="392" parar="610,410">
  <nome><en>Scissors</en><pt>Tesoura</pt><ru>Ножницы</ru></nome>
  <condicoes><nao><tem item="scissors"/></nao></condicoes>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala><en>Just where he put them down.</en><pt>Bem onde ele deixou.</pt><ru>Лежат там, где он их оставил.</ru></fala>
  </observar>
  <observar>
    <fala>
      <en>The master's spare scissors. Even the cat keeps away.</en>
      <pt>A outra tesoura do mestre. Nem o gato chega perto.</pt>
      <ru>Запасные ножницы мастера. К ним даже кот не подходит.</ru>
    </fala>
  </observar>
  <pegar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <adicionar_inventario item="scissors"/>
    <fala>
      <en>I wait for him to shout. Then I pick them up.</en>
      <pt>Fico esperando o grito dele. Depois pego.</pt>
      <ru>Я жду, что он закричит. Потом беру их.</ru>
    </fala>
  </pegar>
  <pegar>
    <condicoes><variavel nome="act" valor="3"/></condicoes>
    <fala>
      <en>He is out, but he would know.</en>
      <pt>Ele saiu, mas ia ficar sabendo.</pt>
      <ru>Его нет, но он всё равно узнает.</ru>
    </fala>
  </pegar>
  <pegar><fala quem="joao"><en>Not my scissors!</en><pt>Na minha tesoura, não!</pt><ru>Только не мои ножницы!</ru></fala></pegar>
</objeto>
