// The smallest game: walk over a gun, and carry it through an exit. Each test adds `trial`, which runs at impulse 1.
float ON_GROUND = 512;
.string map;
void() trial;

void() main = {};
void() StartFrame = {};
void() ClientConnect = { bprint(self.netname, " has come\n"); };
void() ClientDisconnect = { bprint(self.netname, " has gone\n"); };
void() ClientKill = { self.frags = self.frags - 1; };
void() SetNewParms = { parm1 = 0; };
void() SetChangeParms = { parm1 = self.items; };

void() worldspawn = {
  precache_model("progs/player.mdl");
  precache_model("progs/spark.spr");
  precache_sound("shot.wav");
  precache_sound("hum.wav");
  lightstyle(0, "m");
};

void() info_player_start = {};

void() PutClientInServer = {
  self.classname = "player";
  self.health = 100;
  self.items = parm1;
  self.movetype = 3;
  self.solid = 3;
  self.view_ofs = '0 0 22';
  self.fixangle = 1;
  self.weaponmodel = "progs/player.mdl";
  setmodel(self, "progs/player.mdl");
  setsize(self, '-16 -16 -24', '16 16 32');
  local entity start = find(world, classname, "info_player_start");
  setorigin(self, start.origin + '0 -64 0' * (self.colormap - 1));
};

void() PlayerPreThink = {
  if (self.button2 && (self.flags & ON_GROUND)) {
    self.flags = self.flags - ON_GROUND;
    self.velocity_z = 270;
  }
};

void() PlayerPostThink = {
  if (self.button0) {
    sound(self, 1, "shot.wav", 1, 1);
    particle(self.origin + '40 0 20', '0 0 0', 200 + random() * 8, 10);
    self.effects = 2;
  }
  if (self.impulse == 1) trial();
  self.impulse = 0;
};

void() take_gun = {
  other.items = other.items | 2;
  remove(self);
};

void() weapon_gun = {
  self.solid = 1;
  self.touch = take_gun;
  setmodel(self, "progs/player.mdl");
};

void() leave = {
  if (other.classname == "player") changelevel(self.map);
};

void() trigger_exit = {
  self.solid = 1;
  self.touch = leave;
  setmodel(self, self.model);
  self.modelindex = 0;
};

void() func_lift = {
  self.solid = 4;
  self.movetype = 7;
  setmodel(self, self.model);
};

void() chase = [0, chase] { movetogoal(8); };

void() monster_chaser = {
  self.solid = 3;
  self.movetype = 4;
  self.flags = 32;
  self.yaw_speed = 45;
  self.takedamage = 2;
  self.goalentity = self.enemy = nextent(world);
  setmodel(self, "progs/player.mdl");
  setsize(self, '-16 -16 -24', '16 16 32');
  droptofloor();
  self.think = chase;
  self.nextthink = 1.5;
  total_monsters = total_monsters + 1;
};

void() light_torch = {
  ambientsound(self.origin, "hum.wav", 1, 1);
  setmodel(self, "progs/spark.spr");
  makestatic(self);
};
