<objeto segmento="hook" x="1075" y="452" profundidade="450" escala="90" parar="1010,470">
  <nome><en>Bento's hook</en><pt>Gancho de Bento</pt><ru>Багор Бенту</ru></nome>
  <condicoes><nao><tem item="hook"/></nao></condicoes>
  <observar>
    <fala>
      <en>A long pole with a hook, for pulling boats in.</en>
      <pt>Uma vara comprida com gancho, de puxar barco.</pt>
      <ru>Длинный шест с крюком, чтобы подтягивать лодки.</ru>
    </fala>
  </observar>
  <pegar>
    <fala quem="bento">
      <en>That hook has an owner, and the owner has ears. Talk to me.</en>
      <pt>Esse gancho tem dono, e o dono tem ouvido. Fale comigo.</pt>
      <ru>У багра есть хозяин, а у хозяина есть уши. Поговори со мной.</ru>
    </fala>
  </pegar>
</objeto>
