# The styles that the demo's outfits for women are drawn from.
#   palettes  each is "light main accent leather": the colours of one outfit, by role
#   slots     an outfit takes one piece from each; "-" leaves the slot empty
# A piece is its type, its colours (roles or colour keys, joined by "+"), then options by key, or as
# attribute=key where two attributes share one. Anywhere, "a|b" means either. The role "denim" is a wash.

left_bank:
  titles: [Left Bank morning, Café terrace, Sunday market, Gallery hop, Along the canal, Bookshop afternoon, Corner bakery, Matinée]
  contexts: [casual, weekend, travel]
  palettes: [ivory navy scarlet black, cream black cherry cognac, white navy cherry tan, ecru midnight tomato chestnut]
  slots:
    - [long_sleeve_top light+main stripes cotton long boat, sweater light+main stripes wool long crew, shirt light cotton long relaxed classic, cardigan accent wool long]
    - [jeans denim regular|slim waist=high leg=straight plain, jeans denim slim waist=high flared plain, skirt main wool mini|midi a_line waist=high plain]
    - [trench_coat sand|camel|beige cotton long double_breasted, blazer main wool long relaxed, pea_coat main wool long double_breasted]
    - [flats accent|leather leather flat, loafers leather leather flat, ankle_boots leather leather heel_height=mid]
    - [crossbody_bag leather|accent leather, tote sand straw]
    - [beret main|accent wool, scarf accent+light dots|paisley silk, sunglasses black, "-"]

tailored:
  titles: [Monday meeting, The big pitch, Corner office, First train in, Working lunch, Keynote, Desk to dinner, Board day]
  contexts: [work, formal]
  palettes: [ivory camel chocolate cognac, powder_blue navy burgundy oxblood, white charcoal cobalt black, blush taupe wine espresso, cream forest_green gold chestnut]
  slots:
    - [blouse light silk long v_neck, shirt light cotton long italian, shirt white+sky_blue stripes cotton long classic, turtleneck_sweater light|accent cashmere long turtleneck slim]
    - [tailored_trousers main wool loose waist=high flared plain, tailored_trousers main wool slim waist=mid narrow plain, skirt main wool knee|midi pencil waist=high plain]
    - [blazer main wool long notch, blazer main+light checks|houndstooth wool long double_breasted, overcoat camel|accent wool long]
    - [pumps leather leather heel_height=mid|high pointed, loafers leather leather flat]
    - [tote leather leather, handbag leather|accent leather]
    - [watch gold+leather metal, earrings gold metal, glasses chestnut, belt leather leather]

minimal:
  titles: [Quiet morning, Studio day, Soft layers, Less is more, Northern light, Slow Sunday, Clean lines, Tone on tone]
  contexts: [casual, work, winter]
  palettes: [oatmeal stone camel tan, off_white charcoal heather_grey black, cream taupe mocha chocolate, ivory sage oatmeal cognac]
  slots:
    - [sweater light|accent cashmere long relaxed crew, turtleneck_sweater light|accent wool long turtleneck, t_shirt light cotton short relaxed crew]
    - [tailored_trousers main wool loose waist=high flared plain, skirt main satin midi|maxi straight waist=high plain, jeans ecru|light_wash relaxed waist=high leg=straight plain]
    - [overcoat accent|main wool long loose, overcoat camel wool long, "-"]
    - [chelsea_boots leather leather heel_height=low, sneakers white leather flat, loafers leather suede flat]
    - [tote leather leather, shoulder_bag leather leather]
    - [scarf light|accent cashmere, necklace gold metal, "-"]

bohemian:
  titles: [Golden hour, Desert road, Wildflower, Flea market find, Canyon weekend, Main stage, Late harvest, Open fields]
  contexts: [festival, weekend, summer]
  palettes: [cream rust mustard tan, ivory olive terracotta cognac, ecru teal ochre tobacco, cream wine dusty_pink caramel]
  slots:
    - [blouse light cotton long puff v_neck decorated, blouse light+main floral|paisley viscose long bell, camisole light lace sleeveless]
    - [skirt main+light+accent floral|paisley viscose maxi|midi full waist=high decorated, jeans denim slim waist=high flared plain|decorated, denim_shorts denim relaxed waist=high decorated]
    - [jacket leather suede long decorated, kimono accent+light paisley|geometric viscose, denim_jacket denim long, "-"]
    - [cowboy_boots leather suede heel_height=mid, sandals leather leather flat, ankle_boots leather suede heel_height=low]
    - [crossbody_bag leather suede]
    - [fedora camel|leather wool, earrings turquoise+gold metal, necklace gold metal]

garden:
  titles: [Garden party, June wedding, Picnic by the lake, Tea on the lawn, First day of spring, Rose walk, Orchard lunch, Midsummer]
  contexts: [wedding, summer, party]
  palettes: [ivory dusty_pink sage nude, white cornflower butter tan, cream sage blush sand, white lilac plum champagne, ivory marigold tomato tan, white emerald pale_pink nude]
  slots:
    - [wrap_dress main+light floral viscose midi a_line short v_neck, sundress main+light floral|dots cotton knee|midi full sleeveless square, dress main chiffon midi full short puff sweetheart, sundress light+main checks cotton midi a_line sleeveless square]
    - [cardigan light|accent knit long, "-"]
    - [sandals leather leather heel_height=mid, wedges sand canvas heel_height=mid, flats accent|leather leather flat]
    - [handbag sand straw, clutch accent|leather leather]
    - [sun_hat sand+main straw, necklace pearl]
    - [earrings gold metal, sunglasses chestnut, "-"]

evening:
  titles: [Opening night, Cocktails at eight, After dark, Rooftop bar, Last dance, Table for two, The gala, Candlelight]
  contexts: [evening, party, formal]
  palettes: [gold emerald black black, silver midnight silver black, gold cherry black black, gold black scarlet black, champagne plum black gold, silver cobalt black silver]
  slots:
    - [slip_dress main satin|silk midi|maxi straight sleeveless v_neck, gown main silk maxi a_line|full sleeveless v_neck, cocktail_dress main velvet mini|knee pencil long square, jumpsuit main satin sleeveless v_neck flared]
    - [blazer black wool long peak, fur_coat cream fur long, cape black wool, "-", "-"]
    - [pumps leather leather heel_height=high stiletto pointed, heels light leather heel_height=high]
    - [clutch light|accent satin]
    - [earrings light metal]
    - [necklace light metal, bracelet light metal]

rock:
  titles: [Front row, Sound check, Backstage, Record shop, Night bus, Encore, Basement gig, B-side]
  contexts: [festival, evening, casual]
  palettes: [white black scarlet black, heather_grey washed_black burgundy black, off_white charcoal cherry oxblood]
  slots:
    - [t_shirt light+accent graphic cotton short crew, t_shirt main+light graphic|stripes cotton short crew, tank_top light cotton sleeveless scoop, flannel_shirt accent+black checks cotton long]
    - [jeans washed_black|grey tight|slim waist=high|mid narrow decorated, skirt accent+black checks wool mini a_line waist=high plain, skirt black leather mini pencil waist=high plain, skirt camel+black animal satin midi straight waist=high plain]
    - [biker_jacket leather leather long zip, biker_jacket black leather long zip, denim_jacket washed_black long loose]
    - [combat_boots leather leather heel_height=low, ankle_boots black leather heel_height=mid]
    - [crossbody_bag black|accent leather, belt black leather]
    - [sunglasses black, necklace silver metal]

street:
  titles: [Downtown, Skate park, Iced coffee run, Block party, Off duty, Crosstown, Late brunch, Saturday errands]
  contexts: [casual, weekend]
  palettes: [white lilac butter black, cream forest_green burnt_orange brown, heather_grey cobalt scarlet black, white pink chocolate brown, ecru terracotta teal tan]
  slots:
    - [hoodie main cotton long loose, sweatshirt main+light graphic cotton long relaxed crew, crop_top light|main cotton short crew, t_shirt light+main graphic cotton short loose crew]
    - [jeans denim loose waist=low|mid flared|straight plain|decorated, jeans light_wash relaxed waist=high narrow plain, cargo_trousers khaki|olive|black cotton loose waist=mid leg=straight plain]
    - [puffer_jacket accent|black nylon long zip, bomber_jacket accent nylon long zip, denim_jacket denim long loose, "-"]
    - [sneakers white+main leather flat, sneakers accent+white suede flat]
    - [belt_bag black nylon, tote ecru canvas, backpack accent nylon]
    - [baseball_cap main|accent cotton, bucket_hat light cotton, beanie accent knit]

riviera:
  titles: [Harbour lunch, Island ferry, Lemon grove, Boardwalk, Siesta, Old town stroll, Sea breeze, Poolside]
  contexts: [holiday, summer, travel]
  palettes: [white azure lemon tan, ivory terracotta sand cognac, white coral turquoise tan, ecru olive gold tan, white navy tomato tan]
  slots:
    - [shirt light+main stripes linen long loose, camisole main silk sleeveless v_neck, blouse light linen short puff square, tank_top main|accent knit sleeveless scoop]
    - [shorts light|sand linen relaxed waist=high plain, palazzo_trousers light linen loose waist=high flared plain, wrap_skirt accent+light floral|geometric linen midi a_line waist=high plain]
    - [sandals leather leather flat, espadrilles main canvas flat, slides leather leather flat]
    - [tote sand straw]
    - [sun_hat sand+main straw, scarf accent+light geometric silk]
    - [sunglasses chestnut|black]

academia:
  titles: [Reading room, Autumn term, Old library, Falling leaves, Poetry seminar, Across the quad, Marginalia, Rainy Tuesday]
  contexts: [work, casual, winter]
  palettes: [cream chocolate mustard oxblood, ivory forest_green camel chestnut, oatmeal burgundy tobacco espresso, ecru navy rust cognac]
  slots:
    - [turtleneck_sweater light|accent wool long turtleneck, sweater main+light geometric wool long crew, cardigan accent knit long, blouse light cotton long peter_pan]
    - [skirt main+accent checks wool mini|midi a_line|full waist=high plain, trousers main corduroy relaxed waist=high leg=straight plain, skirt accent corduroy knee a_line waist=high plain]
    - [blazer mocha+light herringbone|checks tweed long notch, duffle_coat camel|main wool long hood]
    - [loafers leather leather heel_height=low, lace_ups leather leather flat, knee_boots leather leather heel_height=low]
    - [satchel leather leather]
    - [glasses chestnut, beret main wool, tights espresso|black, scarf main+light checks wool]

colour_pop:
  titles: [Bright idea, Art fair, Pick and mix, Good news, Paintbox, Friday feeling, Double take, Sunny side]
  contexts: [party, weekend, work]
  palettes: [pale_pink scarlet hot_pink white, butter cobalt orange white, lilac emerald violet black, sky_blue chocolate tomato burgundy, white marigold teal tan]
  slots:
    - [sweater light|accent wool long relaxed crew, shirt light cotton long loose, blouse light+main dots silk long puff]
    - [tailored_trousers main wool loose waist=high flared plain, skirt main satin midi full waist=high plain, culottes main cotton loose waist=high flared plain]
    - [overcoat accent wool long, blazer main wool long double_breasted, "-"]
    - [pumps accent leather heel_height=mid, mules leather leather heel_height=low, ankle_boots leather leather heel_height=mid]
    - [handbag accent leather]
    - [earrings gold+accent metal, sunglasses black]

one_and_done:
  titles: [One and done, City break, Lunch date, Museum day, Window seat, Early autumn, Easy Thursday, Park bench]
  contexts: [casual, travel, weekend]
  palettes: [white scarlet mid_wash tan, cream olive light_wash cognac, ivory navy stonewash chestnut, oatmeal rust dark_wash chocolate, white black light_wash black]
  slots:
    - [shirt_dress main cotton midi a_line long, dress main+light dots|floral viscose knee|mini a_line short v_neck, sweater_dress main|light knit midi straight long turtleneck, jumpsuit main cotton long leg=straight, romper main+light floral linen short]
    - [denim_jacket accent long, denim_jacket accent long, trench_coat sand cotton long double_breasted]
    - [sneakers white canvas flat, ankle_boots leather suede heel_height=mid, knee_boots leather leather heel_height=low]
    - [crossbody_bag leather leather, backpack leather leather]
    - [belt leather leather, sunglasses chestnut, watch gold+leather metal]

studio:
  titles: [Sunrise run, Studio class, Rest day, Riverside loop, Warm-up, Personal best, Stretch, Track night]
  contexts: [sport, home]
  palettes: [white sage mint black, pale_pink plum mauve black, white navy coral black, light_grey black lime black]
  slots:
    - [sports_bra main polyester, tank_top light|accent polyester sleeveless scoop]
    - [leggings main nylon tight waist=high narrow plain, joggers heather_grey|main cotton relaxed waist=high narrow plain, sports_shorts main polyester regular waist=high plain]
    - [hoodie light|accent cotton long relaxed, windbreaker accent nylon long zip]
    - [running_shoes white+accent polyester flat]
    - [baseball_cap light cotton, holdall main nylon]
    - [watch black plastic, socks white cotton]
