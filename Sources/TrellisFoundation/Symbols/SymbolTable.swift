/// The symbols that are not worked out from others.
package enum SymbolTable {
  package struct Entry: Sendable {
    package let icons: [String]
    package let standIns: Substring
  }

  /// By name, without any "fill".
  package static let entries: [String: Entry] = Dictionary(
    uniqueKeysWithValues: table.split { $0 == "|" || $0 == "\n" }.map { entry in
      let fields: [Substring] = entry.split(separator: " ")
      let icon: Substring = fields[1]
      let icons: [String] =
        icon.last == "+"
        ? ["\(icon.dropLast())", "\(icon.dropLast())-fill"] : icon.split(separator: "/").map(String.init)
      return (String(fields[0]), Entry(icons: icons, standIns: fields[2]))
    })

  /// A name, its Bootstrap icon, and its stand-in. A filled form, where there is one, follows the plain one: an icon's
  /// after a slash, or as a plus if its name only adds "-fill".
  private static let table: String = """
    plus plus-lg + | plus.circle plus-circle+ ⊕ | plus.square plus-square+ ⊞
    plus.square.on.square clipboard-plus+ ⊞ | plus.magnifyingglass zoom-in ⊕ | minus dash-lg −
    minus.circle dash-circle+ ⊖ | minus.square dash-square+ ⊟ | minus.magnifyingglass zoom-out ⊖
    plusminus plus-slash-minus ± | xmark x-lg ✕ | multiply x-lg × | xmark.circle x-circle+ ⊗
    xmark.square x-square+ ⊠ | xmark.seal x-octagon+ ⊗ | xmark.octagon x-octagon+ ⊗ | checkmark check-lg ✓
    checkmark.circle check-circle+ ✓ | checkmark.square check-square+ ☑ | checkmark.seal patch-check+ ✓
    checkmark.shield shield-check/shield-fill-check ✓ | checklist list-check ☑ | questionmark question-lg ?
    questionmark.circle question-circle+ ? | info info-lg ℹ | info.circle info-circle+ ⓘ
    exclamationmark exclamation-lg ! | exclamationmark.circle exclamation-circle+ !
    exclamationmark.triangle exclamation-triangle+ ⚠ | exclamationmark.octagon exclamation-octagon+ !
    exclamationmark.bubble chat-square-dots+ ! | ellipsis three-dots … | number hash # | at at @
    percent percent % | asterisk asterisk * | curlybraces braces { | infinity infinity ∞
    dollarsign currency-dollar $ | eurosign currency-euro € | nosign slash-circle ⊘ | power power ⏻
    command command ⌘ | option option ⌥ | shift shift+ ⇧ | return arrow-return-left ↵ | delete.left backspace+ ⌫
    circle circle+ ○● | circle.lefthalf.filled circle-half ◐ | circle.dashed dash-circle-dotted ◌
    square square+ □■ | rectangle square+ ▭▬ | triangle triangle+ △▲ | diamond diamond+ ◇◆ | hexagon hexagon+ ⬡⬢
    octagon octagon+ ⬡⬢ | seal octagon+ ✺ | shield shield+ ⛉⛊ | app app □■ | app.dashed bounding-box ⬚
    cube box+ ▣ | square.on.square stickies+ ❐ | square.stack collection+ ❐ | square.grid.2x2 grid+ ⊞
    square.grid.3x3 grid-3x3-gap+ ▦ | tablecells table ▦ | star star+ ☆★ | star.leadinghalf.filled star-half ⯪
    heart heart+ ♡♥ | suit.heart suit-heart+ ♡♥ | suit.spade suit-spade+ ♤♠ | suit.club suit-club+ ♧♣
    suit.diamond suit-diamond+ ♢♦ | sparkles stars ✦ | wand.and.stars magic ✦ | flag flag+ ⚐⚑
    bookmark bookmark+ 🔖 | tag tag+ 🏷 | pin pin+ 📌 | bell bell+ 🔔
    chevron.up chevron-up ⌃ | chevron.down chevron-down ⌄ | chevron.left chevron-left ‹
    chevron.right chevron-right › | chevron.backward chevron-left ‹ | chevron.forward chevron-right ›
    chevron.left.2 chevron-double-left « | chevron.right.2 chevron-double-right »
    chevron.up.chevron.down chevron-expand ↕ | chevron.left.forwardslash.chevron.right code-slash /
    arrow.up arrow-up ↑ | arrow.down arrow-down ↓ | arrow.left arrow-left ← | arrow.right arrow-right →
    arrow.backward arrow-left ← | arrow.forward arrow-right → | arrow.up.left arrow-up-left ↖
    arrow.up.right arrow-up-right ↗ | arrow.down.left arrow-down-left ↙ | arrow.down.right arrow-down-right ↘
    arrow.up.circle arrow-up-circle+ ↑ | arrow.down.circle arrow-down-circle+ ↓
    arrow.left.circle arrow-left-circle+ ← | arrow.right.circle arrow-right-circle+ →
    arrow.up.arrow.down arrow-down-up ⇅ | arrow.left.arrow.right arrow-left-right ⇆
    arrow.left.and.right arrow-left-right ↔ | arrow.up.and.down arrow-down-up ↕ | arrow.swap arrow-down-up ⇅
    arrow.up.left.and.arrow.down.right arrows-angle-expand ⤢ | arrow.clockwise arrow-clockwise ↻
    arrow.counterclockwise arrow-counterclockwise ↺ | arrow.trianglehead.clockwise arrow-clockwise ↻
    goforward arrow-clockwise ↻ | gobackward arrow-counterclockwise ↺ | arrow.circlepath arrow-counterclockwise ↺
    arrow.triangle.2.circlepath arrow-repeat ⟳ | arrow.2.circlepath arrow-repeat ⟳ | arrow.2.squarepath repeat ⇄
    arrow.3.trianglepath recycle ♺ | arrow.uturn.backward arrow-90deg-left ↶
    arrow.uturn.forward arrow-90deg-right ↷ | arrow.uturn.left arrow-90deg-left ↶
    arrow.uturn.right arrow-90deg-right ↷ | arrowshape.turn.up.left reply+ ↰ | arrowshape.turn.up.right forward+ ↱
    arrowtriangle.up caret-up+ △▲ | arrowtriangle.down caret-down+ ▽▼ | arrowtriangle.left caret-left+ ◁◀
    arrowtriangle.right caret-right+ ▷▶ | square.and.arrow.up box-arrow-up ⇪
    square.and.arrow.down box-arrow-in-down ⤓ | rectangle.portrait.and.arrow.right box-arrow-right ⇥
    play play+ ▷▶ | play.circle play-circle+ ▷▶ | play.rectangle play-btn+ ▷▶ | pause pause+ ‖
    pause.circle pause-circle+ ‖ | stop stop+ □■ | stop.circle stop-circle+ □■ | record.circle record-circle+ ◉
    forward fast-forward+ » | backward rewind+ « | forward.end skip-end+ ⇥ | backward.end skip-start+ ⇤
    shuffle shuffle ⤮ | repeat repeat ⇄ | repeat.1 repeat-1 ⇄ | eject eject+ ⏏ | speaker volume-off+ 🔈
    speaker.slash volume-mute+ 🔇 | speaker.wave.1 volume-down+ 🔉 | speaker.wave.2 volume-up+ 🔊
    speaker.wave.3 volume-up+ 🔊 | mic mic+ 🎤 | mic.slash mic-mute+ ⊘ | music.mic mic+ 🎤
    music.note music-note-beamed ♪ | music.note.list music-note-list ♫ | waveform soundwave ∿
    headphones headphones 🎧 | film film 🎬 | video camera-video+ 📹 | camera camera+ 📷 | photo image+ ▨
    photo.on.rectangle images ▨ | photo.on.rectangle.angled images ▨ | memories clock-history ↺ | person person+ 👤
    person.crop.circle person-circle 👤 | person.crop.square person-square 👤
    person.2 people+ 👥 | person.3 people+ 👥 | person.badge.plus person-add/person-fill-add 👤
    person.badge.minus person-dash/person-fill-dash 👤 | figure.walk person-fill 🚶 | face.smiling emoji-smile+ ☺
    face.dashed emoji-neutral+ ☺ | hand.raised hand-index-thumb+ ✋ | hand.tap hand-index+ 👆
    hand.thumbsup hand-thumbs-up+ 👍 | hand.thumbsdown hand-thumbs-down+ 👎 | eye eye+ ◉ | eye.slash eye-slash+ ⊘
    ear ear+ 👂 | eyeglasses eyeglasses 👓 | bubble chat+ 💬 | message chat+ 💬 | bubble.left chat-left+ 💬
    bubble.right chat-right+ 💬 | bubble.middle.bottom chat-square+ 💬 | text.bubble chat-left-text+ 💬
    captions.bubble chat-square-text+ 💬 | quote.bubble chat-left-quote+ 💬
    bubble.left.and.bubble.right chat-dots+ 💬 | bubble.left.and.text.bubble.right chat-text+ 💬
    quote.opening quote “ | envelope envelope+ ✉ | envelope.open envelope-open+ ✉ | paperplane send+ ➤
    phone telephone+ ✆ | megaphone megaphone+ 📣 | pencil pencil+ ✎ | pencil.line pen+ ✎
    square.and.pencil pencil-square ✎ | scribble vector-pen ∿ | eraser eraser+ ⌫ | paintbrush brush+ ✐
    paintpalette palette+ 🎨 | eyedropper eyedropper ✐ | scissors scissors ✂ | crop crop ⌗ | ruler rulers 📏
    trash trash3+ 🗑 | paperclip paperclip 📎 | link link-45deg 🔗 | magnifyingglass search ⌕
    selection.pin.in.out input-cursor-text ⌶ | doc file-earmark+ 📄 | document file-earmark+ 📄
    doc.text file-earmark-text+ 📄 | doc.plaintext file-text+ 📄 | doc.richtext file-richtext+ 📄 | doc.on.doc files ❐
    doc.on.clipboard clipboard+ 📋 | clipboard clipboard+ 📋 | note.text card-text ▤ | folder folder+ 📁
    archivebox archive+ ▤ | tray inbox+ 📥 | tray.2 inboxes+ 📥 | tray.full inboxes+ 📥 | shippingbox box-seam+ 📦
    book book+ 📖 | book.closed journal 📕 | books.vertical journals 📚 | newspaper newspaper 📰
    graduationcap mortarboard+ 🎓 | list.bullet list-ul ≡ | list.dash list-ul ≡ | list.number list-ol ≡
    list.star list-stars ≡ | list.bullet.rectangle card-list ▤ | list.bullet.below.rectangle view-list ▤
    line.3.horizontal list ≡ | line.horizontal.3 list ≡ | line.3.horizontal.decrease filter ▽▼
    line.horizontal.3.decrease filter ▽▼ | line.3.horizontal.decrease.circle filter-circle+ ▽▼
    line.horizontal.3.decrease.circle filter-circle+ ▽▼ | slider.horizontal.3 sliders ≣
    slider.vertical.3 sliders2-vertical ≣ | switch.2 toggles ≣ | text.alignleft text-left ≡
    text.aligncenter text-center ≡ | text.alignright text-right ≡ | text.justify justify ≡
    text.insert text-indent-left ≡ | textformat type A | textformat.size type A | bold type-bold B
    italic type-italic I | underline type-underline U | strikethrough type-strikethrough S
    sidebar.left layout-sidebar ◧ | sidebar.leading layout-sidebar ◧ | sidebar.right layout-sidebar-reverse ◨
    sidebar.trailing layout-sidebar-reverse ◨ | macwindow window ❒ | finder window-sidebar ❒ | safari compass+ 🧭
    terminal terminal+ ❯ | m4.button.horizontal menu-button+ ▭ | gear gear+ ⚙ | gearshape gear+ ⚙
    gearshape.2 gear-wide-connected ⚙ | wrench wrench 🔧 | wrench.and.screwdriver tools 🔧 | hammer hammer 🔨
    lock lock+ 🔒 | lock.open unlock+ 🔓 | lock.rotation lock+ 🔒 | lock.shield shield-lock+ 🔒 | key key+ 🔑
    lightbulb lightbulb+ 💡 | puzzlepiece puzzle+ 🧩 | ladybug bug+ 🐞 | ant bug+ 🐜 | clock clock+ ◷
    clock.arrow.circlepath clock-history ↺ | timer stopwatch+ ◴ | stopwatch stopwatch+ ◴ | alarm alarm+ ⏰
    hourglass hourglass-split ⧖⧗ | hourglass.bottomhalf hourglass-bottom ⧗ | hourglass.tophalf hourglass-top ⧗
    calendar calendar3 📅 | chart.bar bar-chart+ 📊 | chart.pie pie-chart+ ◔
    chart.line.uptrend.xyaxis graph-up-arrow 📈 | chart.xyaxis.line graph-up 📈 | gauge speedometer2 ◔
    speedometer speedometer ◔ | target bullseye ◎ | sun.max sun+ ☼☀ | sun.min brightness-low+ ☼☀
    sunrise sunrise+ ☼☀ | sunset sunset+ ☼☀ | moon moon+ ☾ | moon.stars moon-stars+ ☾ | cloud cloud+ ☁
    icloud cloud+ ☁ | cloud.sun cloud-sun+ ⛅ | cloud.moon cloud-moon+ ☁ | cloud.rain cloud-rain+ ☂
    cloud.drizzle cloud-drizzle+ ☂ | cloud.heavyrain cloud-rain-heavy+ ☂ | cloud.snow cloud-snow+ ❄
    cloud.fog cloud-fog+ ☁ | cloud.bolt cloud-lightning+ ↯ | cloud.bolt.rain cloud-lightning-rain+ ↯ | wind wind ≋
    snowflake snow ❄ | tornado tornado ≋ | umbrella umbrella+ ☂ | thermometer thermometer-half 🌡 | drop droplet+ 💧
    humidity moisture 💧 | flame fire 🔥 | bolt lightning-charge+ ↯ | leaf flower2 🍃 | tree tree+ 🌲 | bird send+ 🐦
    hare speedometer2 🐇 | tortoise speedometer 🐢 | house house+ ⌂ | building building+ 🏢 | building.2 buildings+ 🏢
    building.columns bank 🏦 | globe globe 🌐 | network globe2 🌐 | map map+ ▦ | mappin geo+ 📍
    mappin.and.ellipse geo-alt+ 📍 | location cursor+ ➢➤ | airplane airplane-fill ✈ | car car-front+ 🚗
    bus bus-front+ 🚌 | tram train-front+ 🚋 | bicycle bicycle 🚲 | box.truck truck 🚚 | fuelpump fuel-pump+ ⛽
    cart cart+ 🛒 | bag bag+ 👜 | basket basket+ 🧺 | creditcard credit-card+ 💳 | banknote cash 💵
    wallet.pass pass+ 🎫 | ticket ticket+ 🎫 | gift gift+ 🎁 | briefcase briefcase+ 💼 | trophy trophy+ 🏆
    rosette award+ 🏅 | crown gem ♔♚ | fork.knife egg-fried 🍴 | cup.and.saucer cup-hot+ ☕ | mug cup+ ☕
    pills capsule 💊 | bandage bandaid+ 🩹 | gamecontroller controller 🎮 | dice dice-5+ ⚄ | keyboard keyboard+ ⌨
    desktopcomputer display+ 💻 | display display+ 💻 | laptopcomputer laptop+ 💻 | iphone phone+ 📱 | ipad tablet+ 📱
    applewatch smartwatch ⌚ | tv tv+ 📺 | printer printer+ ⎙ | cpu cpu+ ▣ | memorychip memory ▣
    externaldrive hdd+ ▭ | server.rack hdd-rack+ ▤ | qrcode qr-code ▩ | barcode upc ▥ | battery.100 battery-full 🔋
    battery.50 battery-half 🔋 | battery.0 battery 🔋 | poweroutlet.type.b outlet 🔌 | wifi wifi 📶
    wifi.slash wifi-off ⊘ | dot.radiowaves.right rss+ ⋑ | badge.plus.radiowaves.right rss+ ⋑
    antenna.radiowaves.left.and.right broadcast-pin 📡 | mail envelope+ ✉ | pano image ▨
    light.max brightness-alt-high+ ☀ | light.min brightness-alt-low+ ☼
    arrow.up.left.and.down.right.magnifyingglass arrows-fullscreen ⤡
    airplayaudio broadcast ⋑ | airplayvideo cast ⋑ | airpods earbuds 🎧 | airpods.max headphones 🎧
    beats.headphones headphones 🎧 | align.horizontal.left align-start ⊢
    arrow.turn.down.right arrow-return-right ↳ | arrow.turn.down.left arrow-return-left ↲
    arrow.down.right.and.arrow.up.left arrows-angle-contract ⤡ | arrow.up.right.square box-arrow-up-right ↗
    arrow.down.to.line download ⤓ | arrow.up.to.line upload ⤒ | backward.end.alt skip-backward+ ⏮
    forward.end.alt skip-forward+ ⏭ | chevron.compact.up chevron-compact-up ˄
    chevron.compact.down chevron-compact-down ˅ | chevron.compact.left chevron-compact-left ‹
    chevron.compact.right chevron-compact-right › | viewfinder fullscreen ⛶ | barcode.viewfinder upc-scan ▥
    qrcode.viewfinder qr-code-scan ▩ | book.pages book+ 📖 | circle.grid.2x2 ui-radios-grid ∷
    circle.grid.3x3 grid-3x3-gap+ ▦ | circle.grid.cross dpad+ ✣ | delete.backward backspace+ ⌫
    delete.right backspace-reverse+ ⌦ | dot.radiowaves.forward rss+ ⋑ | dot.radiowaves.left.and.right broadcast ⋑
    wave.3.right rss+ ⋑ | filemenu.and.cursorarrow menu-button-wide+ ▤ | filemenu.and.selection menu-button-wide+ ▤
    flowchart diagram-3+ ⋔ | menubar.rectangle window ▭ | menucard card-list ▤ | microphone mic+ 🎤
    movieclapper camera-reels+ 🎬 | music.quarternote.3 music-note-beamed ♫ | pentagon pentagon+ ⬠⬟
    rhombus diamond+ ◇◆ | person.crop.artframe person-square ▣ | person.crop.rectangle person-square ▣
    person.text.rectangle person-vcard+ ▤ | photo.artframe image+ ▨ | photo.stack images ▨
    plus.app plus-square+ ⊞ | questionmark.diamond question-diamond+ ? | rectangle.3.offgrid grid-1x2+ ▦
    rectangle.3.group grid-1x2+ ▦ | rectangle.grid.2x2 grid+ ▦ | rectangle.grid.1x2 view-stacked ▤
    rectangle.dashed bounding-box ⬚ | square.dashed bounding-box ⬚ | rectangle.expand.vertical arrows-expand ↕
    rectangle.compress.vertical arrows-collapse ↕ | rectangle.on.rectangle files ❐
    rectangle.on.rectangle.angled files ❐ | rectangle.split.3x1 layout-three-columns ▥
    rectangle.stack collection+ ▤ | simcard sim+ ▯ | smiley emoji-smile+ ☺ | snow snow ❄
    text.alignjustify justify ≣ | text.justify.left justify-left ≣ | waveform.path.ecg activity ∿
    apps.iphone phone+ 📱 | faceid person-bounding-box ☺ | touchid fingerprint ◉ | binoculars binoculars+ 🔭
    balloon balloon+ 🎈 | lungs lungs+ ♡ | rainbow rainbow 🌈 | hurricane hurricane 🌀 | storefront shop 🏪
    suitcase briefcase+ 💼 | medal award+ 🏅 | lifepreserver life-preserver ◎ | recordingtape voicemail ➿
    square.3.layers.3d layers+ ▤ | cellularbars reception-4 📶 | globe.americas globe-americas 🌎
    globe.europe.africa globe-europe-africa 🌍 | globe.asia.australia globe-asia-australia 🌏 | water.waves water ≋
    door.left.hand.open door-open+ 🚪 | signpost.right signpost+ ⚑
    rectangle.portrait.and.arrow.forward box-arrow-right ⇥ | chart.bar.xaxis bar-chart-line+ 📊
    chart.bar.xaxis.ascending bar-chart-line+ 📊 | ellipsis.bubble chat-dots+ 💬 | personalhotspot broadcast-pin ⋑
    figure.run person-fill 🏃 | bell.and.waves.left.and.right bell+ 🔔 | play.square.stack collection-play+ ▶
    airpodspro earbuds 🎧 | scribble.variable brush+ ✎
    chart.bar.doc.horizontal file-earmark-bar-graph+ 📊 | chart.bar.horizontal.page file-earmark-bar-graph+ 📊
    """
}
