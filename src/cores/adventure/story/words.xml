<!-- The engine's own words. A story's `<palavra>` of the same id takes the place of one. -->
<palavras>
  <palavra id="play"><en>Play in English</en><pt>Jogar em português</pt></palavra>
  <palavra id="goal"><en>GOAL</en><pt>META</pt></palavra>
  <palavra id="take"><en>TAKE</en><pt>PEGAR</pt></palavra>
  <palavra id="look"><en>LOOK</en><pt>OLHAR</pt></palavra>
  <palavra id="talk"><en>TALK</en><pt>FALAR</pt></palavra>
  <palavra id="combine"><en>COMBINE</en><pt>JUNTAR</pt></palavra>
  <palavra id="hint"><en>Hint</en><pt>Dica</pt></palavra>
  <palavra id="show"><en>Show everything</en><pt>Mostrar tudo</pt></palavra>
  <palavra id="language"><en>Change the language</en><pt>Mudar o idioma</pt></palavra>
  <palavra id="keys-to-use"><en>{A}: use    {B}: bag and hints</en><pt>{A}: usar    {B}: bolsa e dicas</pt></palavra>
  <palavra id="keys-to-go"><en>{A}: go    {B}: bag and hints</en><pt>{A}: ir    {B}: bolsa e dicas</pt></palavra>
  <palavra id="keys-for-verbs"><en>{A}: do it    {B}: back</en><pt>{A}: fazer    {B}: voltar</pt></palavra>
  <palavra id="keys-in-the-bag"><en>{A}: choose  {Up}: scene  {B}: back</en><pt>{A}: escolher {up:Cima}: cena {B}: voltar</pt></palavra>
  <palavra id="keys-in-the-scene"><en>{A}: choose  {Down}: bag  {B}: back</en><pt>{A}: escolher  {down:Baixo}: bolsa</pt></palavra>
  <palavra id="keys-to-combine"><en>Combine it with what?</en><pt>Juntar com o quê?</pt></palavra>
  <palavra id="keys-on-a-keyboard"><en>Press {A} to begin</en><pt>Aperte {A} para começar</pt></palavra>
  <palavra id="keys-to-skip"><en>{B}: skip</en><pt>{B}: pular</pt></palavra>
  <palavra id="keep-playing"><en>Keep playing</en><pt>Continuar jogando</pt></palavra>
  <palavra id="the-end"><en>The End</en><pt>Fim</pt></palavra>
  <palavra id="play-again"><en>Press {GAME A} to start again.</en><pt>Aperte {GAME A} para recomeçar.</pt></palavra>
  <palavra id="cannot-take"><en>I can't take that with me.</en><pt>Isso não dá para levar.</pt></palavra>
  <palavra id="cannot-take-person"><en>People don't fit in my bag.</en><pt>Gente não cabe na minha bolsa.</pt></palavra>
  <palavra id="already-have"><en>I have it already.</en><pt>Já está comigo.</pt></palavra>
  <palavra id="nothing-to-see"><en>I see nothing special.</en><pt>Não vejo nada de especial.</pt></palavra>
  <palavra id="no-answer"><en>It doesn't answer.</en><pt>Não responde.</pt></palavra>
  <palavra id="nothing-to-say"><en>We have nothing to talk about now.</en><pt>Não temos o que conversar agora.</pt></palavra>
  <palavra id="cannot-combine"><en>Those don't go together.</en><pt>Uma coisa não combina com a outra.</pt></palavra>
  <palavra id="empty-bag"><en>I have nothing to combine it with.</en><pt>Não tenho nada para juntar com isso.</pt></palavra>
  <palavra id="no-hint"><en>Look around, and talk to everyone.</en><pt>Olhe em volta e fale com todo mundo.</pt></palavra>
</palavras>
