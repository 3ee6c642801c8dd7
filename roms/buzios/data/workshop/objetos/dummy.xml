<objeto area="1012,236,100,212" parar="985,470">
  <nome><en>Colonel's coat</en><pt>Casaca do coronel</pt></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>One sleeve is still only pinned. Nobody came for it.</en>
      <pt>Uma manga ficou só no alfinete. Ninguém veio buscar.</pt>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>Gold braid, and no head. Master João says it's a good likeness.</en>
      <pt>Galão de ouro e nenhuma cabeça. Mestre João diz que ficou igualzinho ao dono.</pt>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="act" maximo="3"/></condicoes>
    <fala><en>Good day, Colonel. As rude as ever.</en><pt>Bom dia, coronel. Mal-educado como sempre.</pt></fala>
  </falar>
  <pegar><fala><en>It would sweep the floor behind me.</en><pt>Em mim, ia varrer o chão.</pt></fala></pegar>
</objeto>
