<objeto area="1012,236,100,212" parar="985,470">
  <nome><en>Colonel's coat</en><pt>Casaca do coronel</pt><ru>Камзол полковника</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>One sleeve is still only pinned. Nobody came for it.</en>
      <pt>Uma manga ficou só no alfinete. Ninguém veio buscar.</pt>
      <ru>Один рукав так и держится на булавках. Никто за ним не пришёл.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>Gold braid, and no head. Master João says it's a good likeness.</en>
      <pt>Galão de ouro e nenhuma cabeça. Mestre João diz que ficou igualzinho ao dono.</pt>
      <ru>Золотой галун, а головы нет. Мастер Жуан говорит: вылитый хозяин.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="act" maximo="3"/></condicoes>
    <fala>
      <en>Good day, Colonel. As rude as ever.</en>
      <pt>Bom dia, coronel. Mal-educado como sempre.</pt>
      <ru>Добрый день, полковник. Невежа, как всегда.</ru>
    </fala>
  </falar>
  <pegar><fala>
    <en>It would sweep the floor behind me.</en>
    <pt>Em mim, ia varrer o chão.</pt>
    <ru>На мне он будет мести пол.</ru>
  </fala></pegar>
</objeto>
